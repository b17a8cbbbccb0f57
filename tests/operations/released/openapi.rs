//! A client made from a release's OpenAPI description still works against today's.

use serde_json::{Value, json};

use super::Release;
use crate::support::Server;

#[test]
fn the_description_keeps_all_that_it_promised() {
    let today = Server::start().get("/api/v1/openapi.json", None).ok();
    for release in Release::ALL {
        let released = &release.json("openapi.json");
        assert_eq!(Comparison { released, today: &today }.breaks(), [""; 0], "{release:?}");
    }
}

#[test]
fn a_doctored_description_is_judged_rightly() {
    let released = Release::V0_1_0.json("openapi.json");
    let (read, gone) = ("/paths/~1api~1v1~1tables~1{id}/get", Value::Null);
    for (place, value, broken) in [
        ("/paths/~1health", gone.clone(), "get /health is gone"),
        (&format!("{read}/operationId"), json!("read_table"), "has another operationId"),
        (&format!("{read}/security"), json!([{"token": []}]), "takes other credentials"),
        (&format!("{read}/parameters/1/name"), json!("later"), "parameter after is gone"),
        (&format!("{read}/parameters/1/required"), json!(true), "parameter after is now required"),
        (&format!("{read}/parameters/2/schema/maximum"), json!(9), "since: its maximum"),
        (&format!("{read}/responses/200"), gone.clone(), "answer 200 is gone"),
        ("Act/required", json!(["version", "action", "nonce"]), "nonce is now required"),
        ("Act/additionalProperties", json!(false), "unknown fields are now refused"),
        ("Chat/properties/text/maxLength", json!(9), "text: its maxLength"),
        ("Chat/properties/text/pattern", json!("^a"), "text: its pattern"),
        ("Chat/properties/text/enum", json!(["hello"]), "text: string is gone"),
        ("NewTable/properties/lobby", gone.clone(), "lobby is gone"),
        ("Join/properties/name/type", json!("string"), "name: null is gone"),
        ("Hello/properties/token/type", json!(["integer", "null"]), "token: string is gone"),
        ("Motion/enum", json!(["takeback"]), "\"last-round\" is gone"),
        ("Table/properties/to_act", gone.clone(), "to_act is gone"),
        ("Table/properties/version/format", json!("uint64"), "version: its format"),
        ("Outcome/required", json!([]), "reason may now be absent"),
        ("Holding/properties/armies/type", json!(["integer", "null"]), "armies: it may now be null"),
        ("Roll/properties/attacker/items/type", json!("string"), "attacker: items: it may now be string"),
        ("ServerMessage/oneOf/2/properties/type/const", json!("ack"), "x-server-message"),
        ("/paths/~1api~1v1~1clubs", json!({"get": {"operationId": "clubs"}}), ""),
        ("NewTable/properties/fog", json!({"type": "boolean"}), ""),
        ("Act/required", json!(["action"]), ""),
        ("Outcome/properties/teams", json!({"type": "array"}), ""),
        ("GameKind/enum", json!(["checkers", "risk", "go"]), ""),
    ] {
        let place =
            if place.starts_with('/') { place.to_owned() } else { format!("/components/schemas/{place}") };
        let (mut today, (parent, field)) = (released.clone(), place.rsplit_once('/').unwrap());
        let (parent, field) =
            (today.pointer_mut(parent).unwrap().as_object_mut().unwrap(), field.replace("~1", "/"));
        if value == gone {
            parent.remove(&field)
        } else {
            parent.insert(field, value)
        };
        let breaks = Comparison { released: &released, today: &today }.breaks().join("\n");
        assert!(breaks.contains(broken) && breaks.is_empty() == broken.is_empty(), "{place}: {breaks}");
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// It may accept more than it did, and never less.
    Request,
    /// It may hold new fields and values, and must hold the old ones with their types.
    Answer,
}

struct Comparison<'a> {
    released: &'a Value,
    today: &'a Value,
}

type Verdict = Result<(), String>;

impl Comparison<'_> {
    fn breaks(&self) -> Vec<String> {
        let mut breaks = Vec::new();
        for (path, methods) in fields(&self.released["paths"]) {
            for (method, then) in fields(methods) {
                let (route, now) = (format!("{method} {path}"), &self.today["paths"][path][method]);
                breaks.extend(within(&route, now, || self.operation(then, now)).err());
            }
        }
        let [then, now] = [self.released, self.today].map(|it| &it["components"]["securitySchemes"]["token"]);
        breaks.extend(require(then["scheme"] == now["scheme"], "the token is sent another way").err());
        breaks
    }

    fn operation(&self, then: &Value, now: &Value) -> Verdict {
        require(then["operationId"] == now["operationId"], "it has another operationId")?;
        let ways_in =
            |operation: &Value| operation["security"].as_array().cloned().unwrap_or(vec![json!({})]);
        require(ways_in(then).iter().all(|way| ways_in(now).contains(way)), "it takes other credentials")?;
        for then in items(&then["parameters"]) {
            let now = same_parameter(then, now);
            let name = format!("parameter {}", word(&then["name"]));
            within(&name, now, || self.schema(&then["schema"], &now["schema"], Way::Request))?;
        }
        for now in items(&now["parameters"]).filter(|it| it["required"] == true) {
            let fault = format!("parameter {} is now required", word(&now["name"]));
            require(same_parameter(now, then)["required"] == true, &fault)?;
        }
        let [needed, needs] = [then, now].map(|it| it["requestBody"]["required"] == true);
        require(needed || !needs, "a body is now required")?;
        self.content(&then["requestBody"], &now["requestBody"], Way::Request)?;
        for (status, then) in fields(&then["responses"]) {
            let now = &now["responses"][status];
            within(&format!("answer {status}"), now, || self.content(then, now, Way::Answer))?;
            for (message, schema) in fields(then).filter(|(name, _)| name.starts_with("x-")) {
                let way = if message == "x-server-message" { Way::Answer } else { Way::Request };
                within(message, &now[message], || self.schema(schema, &now[message], way))?;
            }
        }
        Ok(())
    }

    fn content(&self, then: &Value, now: &Value, way: Way) -> Verdict {
        fields(&then["content"]).try_for_each(|(media, then)| {
            let now = &now["content"][media];
            within(media, now, || self.schema(&then["schema"], &now["schema"], way))
        })
    }

    fn schema(&self, then: &Value, now: &Value, way: Way) -> Verdict {
        let (mut then, now) = (shapes(self.released, then), shapes(self.today, now));
        if way == Way::Answer {
            for now in &now {
                let fault = format!("it may now be {}", word(&now["type"]));
                require(then.iter().any(|then| then["type"] == now["type"]), &fault)?;
            }
            then.retain(|shape| shape["type"] != "null");
        }
        for then in &then {
            let alike = |now: &&Value| {
                now["type"] == then["type"] && (now["const"].is_null() || now["const"] == then["const"])
            };
            let verdicts: Vec<_> = now.iter().filter(alike).map(|now| self.shape(then, now, way)).collect();
            let name = then.get("const").map_or(word(&then["type"]).to_owned(), Value::to_string);
            require(!verdicts.is_empty(), &format!("{name} is gone"))?;
            let faults: Vec<_> = verdicts.iter().filter_map(|verdict| verdict.clone().err()).collect();
            require(faults.len() < verdicts.len(), &faults.join(", or "))?;
        }
        Ok(())
    }

    fn shape(&self, then: &Value, now: &Value, way: Way) -> Verdict {
        let (narrow, wide) = if way == Way::Request { (then, now) } else { (now, then) };
        for (rule, limit) in fields(wide) {
            let holds = match (rule.as_str(), narrow[rule].as_f64().zip(limit.as_f64())) {
                ("maximum" | "maxLength" | "maxItems", limits) => limits.is_some_and(|(it, most)| it <= most),
                ("minimum" | "minLength" | "minItems", limits) => {
                    limits.is_some_and(|(it, least)| it >= least)
                }
                (rule, _) if COMPARED_ELSEWHERE.contains(&rule) || PROSE.contains(&rule) => true,
                _ => narrow[rule] == *limit,
            };
            require(holds, &format!("its {rule} has changed"))?;
        }
        for field in items(&wide["required"]) {
            let fault = if way == Way::Request { "is now required" } else { "may now be absent" };
            require(items(&narrow["required"]).any(|it| it == field), &format!("{} {fault}", word(field)))?;
        }
        let [was_closed, is_closed] = [then, now].map(|it| it["additionalProperties"] == false);
        require(way == Way::Answer || was_closed || !is_closed, "unknown fields are now refused")?;
        let parts = ["items", "additionalProperties"].map(|part| (part, &then[part], &now[part]));
        let named = fields(&then["properties"]).map(|(name, then)| (&**name, then, &now["properties"][name]));
        (parts.into_iter().chain(named).filter(|(_, then, _)| then.is_object()))
            .try_for_each(|(name, then, now)| within(name, now, || self.schema(then, now, way)))
    }
}

const COMPARED_ELSEWHERE: [&str; 6] =
    ["type", "const", "required", "properties", "items", "additionalProperties"];
const PROSE: [&str; 5] = ["title", "description", "examples", "default", "deprecated"];

/// A schema as a list of alternatives, each of one type, with no reference or enum at its top.
fn shapes(description: &Value, schema: &Value) -> Vec<Value> {
    let mut rest = schema.as_object().cloned().unwrap_or_default();
    let alternatives: Vec<Value> = if let Some(reference) = rest.remove("$ref") {
        vec![description.pointer(&word(&reference)[1..]).unwrap().clone()]
    } else if let Some(list) = rest.remove("oneOf").or_else(|| rest.remove("anyOf")) {
        items(&list).cloned().collect()
    } else if let Some(list) = rest.remove("enum") {
        items(&list).map(|value| json!({"const": value})).collect()
    } else if let Some(types) = schema["type"].as_array() {
        rest.remove("type");
        types.iter().map(|name| json!({"type": name})).collect()
    } else {
        return vec![if schema["type"] == "null" { json!({"type": "null"}) } else { rest.into() }];
    };
    let with_rest = |mut alternative: Value| {
        for (rule, value) in rest.clone() {
            match (&mut alternative[&rule], value) {
                (Value::Object(own), Value::Object(more)) => own.extend(more),
                (Value::Array(own), Value::Array(more)) => own.extend(more),
                (own, value) => *own = value,
            }
        }
        shapes(description, &alternative)
    };
    alternatives.into_iter().flat_map(with_rest).collect()
}

fn same_parameter<'a>(parameter: &Value, operation: &'a Value) -> &'a Value {
    let is_same = |it: &&Value| it["name"] == parameter["name"] && it["in"] == parameter["in"];
    items(&operation["parameters"]).find(is_same).unwrap_or(&Value::Null)
}

fn within(name: &str, now: &Value, compare: impl FnOnce() -> Verdict) -> Verdict {
    require(!now.is_null(), &format!("{name} is gone"))?;
    compare().map_err(|fault| format!("{name}: {fault}"))
}

fn require(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn word(value: &Value) -> &str {
    value.as_str().unwrap_or("anything")
}
