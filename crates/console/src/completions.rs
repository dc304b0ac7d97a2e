//! Shell completions: clap_complete's scripts, mended where they give up.

use clap::Command;
use clap_complete::Shell;

pub(crate) fn script(shell: Shell, mut command: Command) -> String {
    let (name, mut bytes) = (command.get_name().to_string(), Vec::new());
    clap_complete::generate(shell, &mut command, &name, &mut bytes);
    let mut script = String::from_utf8_lossy(&bytes).into_owned();

    // These three stop at the first word that is not a flag, taking it for a subcommand.
    if !command.has_subcommands() {
        script = match shell {
            Shell::Zsh => script.replace("\n'*::", "\n'*:"),
            Shell::PowerShell => script.replace("switch ($command)", &format!("switch ('{name}')")),
            Shell::Elvish => {
                script.replace("$completions[$command]", &format!("$completions['{name}']"))
            }
            _ => script,
        };
    }

    // These two offer no values.
    let each_flag = |line: fn(&str, &str) -> String| -> String {
        let lines = command.get_arguments().filter_map(|arg| {
            let values: Vec<_> = arg
                .get_possible_values()
                .iter()
                .map(|value| format!("'{}'", value.get_name()))
                .collect();
            let flag =
                arg.get_long().filter(|_| arg.get_action().takes_values() && !values.is_empty())?;
            Some(line(flag, &values.join(" ")))
        });
        lines.collect()
    };
    match shell {
        Shell::PowerShell => {
            let previous = "    $previous = \"$($commandElements[$(if ($wordToComplete) { -2 } else { -1 })])\"\n";
            let values = each_flag(|flag, values| {
                let results = format!(
                    "{} | ForEach-Object {{ [CompletionResult]::new($_) }}",
                    values.replace(' ', ",")
                );
                format!("    if ($previous -eq '--{flag}') {{ $completions = @({results}) }}\n")
            });
            script.replace(
                "    $completions.Where",
                &format!("{previous}{values}    $completions.Where"),
            )
        }
        Shell::Elvish => {
            let values = each_flag(|flag, values| {
                format!(
                    "    if (eq $words[-2] '--{flag}') {{ set completions[$command] = {{ put {values} }} }}\n"
                )
            });
            let values = values.replace("[$command]", &format!("['{name}']"));
            script.replace("\n    $completions[", &format!("\n{values}    $completions["))
        }
        _ => script,
    }
}
