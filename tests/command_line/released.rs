//! What release 1.0 wrote, byte for byte. `check` converts, so the solver's choice plays no part.

use serde::Deserialize;

use crate::run_with;

#[derive(Deserialize)]
struct Case {
    command: String,
    input: String,
    status: i32,
    output: String,
}

/// A report may gain notes after those that it had.
fn is_as_released(output: &str, released: &str) -> bool {
    let notes = released.strip_suffix("\"]}\n").filter(|rest| rest.contains(r#""notes": ["#));
    output == released || notes.is_some_and(|rest| output.starts_with(&format!("{rest}\", ")))
}

#[test]
fn standard_output_is_as_released() {
    let cases = include_str!("../data/output-1.0.jsonl").lines();
    let mut changed = Vec::new();
    for case in cases.map(|line| serde_json::from_str::<Case>(line).unwrap()) {
        let reply = run_with(&case.command, &case.input);
        if reply.status != case.status || !is_as_released(&reply.out, &case.output) {
            let Case { command, input, output, .. } = case;
            changed.push(format!(
                "{command} < {input:.80}\nwas {output:.600}\nnow {:.600}",
                reply.out
            ));
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}
