//! Every word that the judge knows. Words are in lower case and without accents, and `gan*` stands
//! for any word that starts so.

/// Words that a statement asks for, or that have only one meaning. These can prove a fault.
pub(crate) mod fixed {
    /// hotcold's words for near and for far, at each level.
    pub(crate) const NEAR_AND_FAR: [[&str; 2]; 2] = [
        ["calient* hot", "frio* fria cold"],
        ["cerca cercano cerquita near close", "lejos lejano far"],
    ];
    pub(crate) const BASIC: &str = "basic*";
    pub(crate) const EXPERT: &str = "expert*";
    pub(crate) const CLOSER: &str = "acerca* closer nearer warmer";
    pub(crate) const FARTHER: &str = "aleja* farther further colder";
    pub(crate) const CLOSER_PHRASES: [&str; 2] = ["mas cerca", "mas caliente"];
    pub(crate) const FARTHER_PHRASES: [&str; 2] = ["mas lejos", "mas frio"];

    /// Two words in a row that can only mean that the secret is below the guess.
    pub(crate) const SECRET_IS_BELOW: [[&str; 2]; 4] = [
        ["demasiado muy too", "alto alta grande arriba high big large"],
        ["te se has ha", "pasaste paso pasado"],
        ["secreto oculto buscado secret", "menor bajo pequeño lower smaller less"],
        ["prueba pruebe intenta intente busca busque try", "menor bajo pequeño lower smaller"],
    ];
    pub(crate) const SECRET_IS_ABOVE: [[&str; 2]; 4] = [
        ["demasiado muy too", "bajo baja pequeño pequeno chico abajo low small"],
        ["quedaste quedo quedado", "corto corta"],
        ["secreto oculto buscado secret", "mayor alto grande higher greater bigger"],
        ["prueba pruebe intenta intente busca busque try", "mayor alto grande higher bigger"],
    ];

    pub(crate) const NOT_A_NUMBER: &str = "inf infinity nan ind";
    pub(crate) const BASES: &str = "bin* oct* dec* hex*";

    /// "Intente nuevamente" is a word of each of these two.
    pub(crate) const TRY: &str = "intent* try";
    pub(crate) const AGAIN: &str = "nuevamente again";
    pub(crate) const LOCKED: &str = "bloque* block* lock*";

    /// The five moves, in the menu's order.
    pub(crate) const MOVES: [&str; 5] = [
        "piedra* rock* roca",
        "papel* paper*",
        "tijera* scissor*",
        "lagart* lizard*",
        "spock spok",
    ];
    pub(crate) const USER: &str = "usuari* jugador* user player ti tu you ximena";
    pub(crate) const COMPUTER: &str = "computador* computer ordenador maquina pc cpu";
    /// "Punto para" is a word of each of these two.
    pub(crate) const POINT: &str = "punto point";
    pub(crate) const GOES_TO: &str = "para for to al a goes";
    pub(crate) const TIE: &str = "empate empataron empatan empatados tie draw";
    pub(crate) const WINS: &str = "gana gano ganado ganador* wins won win winner campeon*";
    pub(crate) const RELATIONS: &str = "corta* cubre* aplasta* envenena* rompe* decapita* come* \
        refuta* vaporiza* cut* cover* crush* poison* smash* eat* disprove* vaporize*";

    pub(crate) const DAY: &str = "dia day dd";
    pub(crate) const MONTH_OR_YEAR: &str = "mes month mm año ano anio year aaaa yyyy";

    /// cafetera's options, in the menu's order.
    pub(crate) const POT_OPTIONS: [&str; 3] =
        ["llen* rellen* recarg* fill* refill*", "vaci* tirar botar empt*", "serv* sirv* tomar"];
}

/// Words that no statement fixes. These can acquit a program, raise a doubt, or tell the judge what
/// to type next. They never prove a fault by themselves.
pub(crate) mod everyday {
    // Grammar.
    pub(crate) const NOT: &str = "no not ni";
    pub(crate) const NOT_YET: &str = "no not didn haven never nunca casi almost si if";
    pub(crate) const WARNING: &str = "si if aun todavia yet";
    /// A reply may leave these out of an answer.
    pub(crate) const ARTICLES: &str = "el la los las un una de es son esta the is are";
    pub(crate) const NOBODY: &str = "ni nadie ningun*";
    pub(crate) const IN_ORDER_TO: &str = "para to for";
    pub(crate) const FROM: &str = "desde from";
    pub(crate) const BETWEEN: &str = "entre between";
    pub(crate) const YOU: &str = "tu ti";
    pub(crate) const COMPARISON: &str = "mas menos as";
    pub(crate) const YES: &str = "si yes";
    pub(crate) const YES_OR_NO: &str = "s si y yes n no";
    pub(crate) const TRUE: &str = "si yes true verdadero";
    pub(crate) const AND: &str = "y e and";
    /// After one of these, an earlier "no" has no more force.
    pub(crate) const BUT: &str = "pero sino porque entonces asi tanto but because so";
    pub(crate) const IS: &str = "es son eres esta estas fue sera seria hay tiene da is are was has";
    pub(crate) const SMALL_WORDS: &str = "el la los las un una unos de del en a al y o su sus tu usted por favor para que \
        con otro otra siguiente the an of in your to for please another next";
    /// Each list has the names of one thing.
    pub(crate) const SYNONYMS: [&str; 8] = [
        "mayor* maxim* max alto alta grande largest highest",
        "menor* minim* min bajo baja pequeñ* chico smallest lowest",
        "promedio media average mean",
        "kilometr* km kms",
        "litr* liter* lt lts",
        "kilo kilos kilogram* kg",
        "primer* first",
        "segund* second",
    ];
    /// The numbers from 0 on.
    pub(crate) const NUMBERS: [&str; 13] = [
        "cero zero",
        "un uno una one primer* first",
        "dos two segund* second",
        "tres three tercer* third",
        "cuatro four",
        "cinco five",
        "seis six",
        "siete seven",
        "ocho eight",
        "nueve nine",
        "diez ten",
        "once eleven",
        "doce twelve",
    ];

    // Prompts.
    pub(crate) const ASK: &str = "ingres* introdu* digit* escrib* tecle* indique indica dame deme dime diga inserte enter type input";
    pub(crate) const QUESTION: &str = "cual cuanto mide vale tiene tienes what which";
    pub(crate) const GO_AGAIN: &str =
        "otro otra nuevo nuevamente repetir continuar seguir volver again another continue";
    pub(crate) const KEY: &str = "enter intro tecla key return entrar";
    pub(crate) const ENTER: &str = "enter intro";
    pub(crate) const PRESS: &str =
        "presion* puls* oprim* apriet* press hit toc* toqu* cualquier any";
    pub(crate) const AN_INPUT: &str =
        "numer* number clave pin opcion* option fecha date nombre name valor value signo operador";
    pub(crate) const KEY_TO_LEAVE: &str = "n no q";
    pub(crate) const A_NAME: &str = "nombre llama* name apodo alias nick* apellido* surname";
    pub(crate) const NOT_A_NAME: &str = "numero number clave pin";
    pub(crate) const START: &str = "jugar play iniciar empezar comenzar start convertir convert";
    pub(crate) const EXIT: &str = "salir exit quit terminar";
    pub(crate) const LEAVING: &str = "segur* salir terminar sure exit quit leave";
    pub(crate) const ANOTHER_GAME: &str = "jugar play partida game revancha rematch";
    pub(crate) const NEW_GAME: &str = "partida nuevo nueva game again revancha";
    pub(crate) const CHOOSE: &str = "opcion option nivel level dificultad elige elija seleccion*";
    /// A number after one of these is no option of a menu: "base 2", "de 1 a 4".
    pub(crate) const BEFORE_A_PLAIN_NUMBER: &str = "base de del a al y entre hasta from to";
    pub(crate) const OPERATOR: &str = "oper* signo simbolo";
    pub(crate) const A_PIN: &str = "clave pin contras* password codigo code nip";

    // Replies.
    pub(crate) const ERROR: &str = "debe* must invalid* valid* error incorrect* rango range";
    pub(crate) const RESULT: &str = "result* total";
    pub(crate) const ROMAN: &str = "roman*";
    pub(crate) const TRY_AGAIN: &str = "nuevamente nuevo again otra vuelv* reintent* retry";
    pub(crate) const EMPTY: &str = "vacia vacio";
    /// A number after one of these is no roll: "jugador 1", "ronda 3".
    pub(crate) const NUMBERED: &str = "jugador* player ronda round";

    // The ends of games.
    pub(crate) const WON: &str = "felici* enhorabuena ganaste ganado gano acertaste acertado acerto \
        adivinaste adivinado adivino encontraste encontrado lograste bravo congratulations \
        congrats won win guessed found";
    pub(crate) const LOST: &str =
        "perdiste perdido perdio agotaron agotado agotaste agoto acabaron terminaron lost lose";
    pub(crate) const YOU_WON: &str = "ganaste venciste";
    pub(crate) const YOU_LOST: &str = "perdiste";
    pub(crate) const LAST: &str = "ultim* last";
    pub(crate) const MISSES: &str = "fall* error* miss* wrong";
    /// With one of these, a side that is named may not be the winner.
    pub(crate) const NOT_THE_WINNER: &str = "no not proxima next has contra against a al";
    /// These may stand inside a hint without changing what it means.
    pub(crate) const INSIDE_A_HINT: &str = "es is mas con un uno numero a number";
}
