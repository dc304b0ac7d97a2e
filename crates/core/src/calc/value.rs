//! A number in a calculation.
//!
//! Most are small and whole, and machine arithmetic does those several times faster. Whatever
//! would overflow or leave a fraction is done exactly instead, so no result depends on the path.

use std::borrow::Cow;

use dashu_ratio::RBig;

use super::limits::Work;
use super::tokens::Operator;
use super::{CalcError, exact};

#[derive(Debug, Clone)]
pub(super) enum Value {
    Small(i64),
    Exact(Box<RBig>),
}

impl Value {
    pub(super) fn apply(
        &self,
        operator: Operator,
        right: &Value,
        work: &mut Work,
    ) -> Result<Value, CalcError> {
        let small = match (self, right) {
            (&Value::Small(left), &Value::Small(right)) => match operator {
                Operator::Add => left.checked_add(right),
                Operator::Subtract => left.checked_sub(right),
                Operator::Multiply => left.checked_mul(right),
                Operator::Remainder => left.checked_rem(right),
                Operator::Divide => left.checked_div(right).filter(|_| left % right == 0),
                Operator::Power => u32::try_from(right).ok().and_then(|n| left.checked_pow(n)),
            },
            _ => None,
        };
        match small {
            Some(result) => Ok(Value::Small(result)),
            None => exact::apply(&self.exact(), operator, &right.exact(), work).map(Value::from),
        }
    }

    pub(super) fn negated(self) -> Value {
        match self {
            Value::Small(i64::MIN) => Value::from(-RBig::from(i64::MIN)),
            Value::Small(small) => Value::Small(-small),
            Value::Exact(exact) => Value::from(-*exact),
        }
    }

    pub(super) fn exact(&self) -> Cow<'_, RBig> {
        match self {
            Value::Small(small) => Cow::Owned(RBig::from(*small)),
            Value::Exact(exact) => Cow::Borrowed(exact),
        }
    }
}

impl From<RBig> for Value {
    fn from(exact: RBig) -> Value {
        match i64::try_from(exact.numerator()) {
            Ok(small) if exact.is_int() => Value::Small(small),
            _ => Value::Exact(Box::new(exact)),
        }
    }
}
