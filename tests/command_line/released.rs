//! What release 1.0 wrote, byte for byte. `check` converts, so the solver's choice plays no part.

use serde::Deserialize;
use serde_json::Value;

use crate::run_with;

#[derive(Deserialize)]
struct Case {
    command: String,
    input: String,
    status: i32,
    output: String,
}

/// JSON may gain keys, and notes after those that it had.
fn has_all_of(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(key, was)| match (now.get(key), was) {
                (Some(Value::Array(now)), Value::Array(was)) if key == "notes" => {
                    now.starts_with(was)
                }
                (now, was) => now.is_some_and(|now| has_all_of(now, was)),
            })
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len()
                && now.iter().zip(released).all(|(now, was)| has_all_of(now, was))
        }
        _ => now == released,
    }
}

fn is_as_released(output: &str, case: &Case) -> bool {
    let is_unfinished_list = case.command.contains("moves") && case.status == 1;
    match [output, &case.output].map(serde_json::from_str::<Value>) {
        // Only a report has grown.
        [Ok(now), Ok(was)] if was.get("notes").is_some() => has_all_of(&now, &was),
        // It now names its board first.
        _ if is_unfinished_list => output.strip_prefix("8x8\n").unwrap_or(output) == case.output,
        _ => output == case.output,
    }
}

#[test]
fn standard_output_is_as_released() {
    let cases = include_str!("../data/output-1.0.jsonl").lines();
    let mut changed = Vec::new();
    for case in cases.map(|line| serde_json::from_str::<Case>(line).unwrap()) {
        let reply = run_with(&case.command, &case.input);
        if reply.status != case.status || !is_as_released(&reply.out, &case) {
            let Case { command, input, output, .. } = case;
            changed.push(format!(
                "{command} < {input:.80}\nwas {output:.600}\nnow {:.600}",
                reply.out
            ));
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}
