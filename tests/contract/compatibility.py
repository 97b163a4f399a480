"""What a program that was written against one OpenAPI document would miss in another."""

from collections.abc import Container, Iterable, Iterator
from typing import Any, Literal

Part = dict[str, Any]
Direction = Literal["request", "response"]

JSON = "application/json"


def breaks(released: Part, current: Part) -> list[str]:
    """One line for each. Additions are no break, unless a request must have them."""
    return list(dict.fromkeys(Comparison(released, current).document()))


def lost(where: str, kind: str, released: Iterable[object] | None, current: Container[object] | None) -> Iterator[str]:
    return (f"{where}: {kind} {name} is lost" for name in released or [] if name not in (current or []))


def shared(released: Part | None, current: Part | None) -> Iterator[tuple[str, Part, Part]]:
    return ((name, part, current[name]) for name, part in (released or {}).items() if current and name in current)


def operations(document: Part) -> Part:
    return {f"{method.upper()} {path}": it for path, item in document["paths"].items() for method, it in item.items()}


def parameters(operation: Part) -> Part:
    return {f"{parameter['name']} in {parameter['in']}": parameter for parameter in operation.get("parameters", [])}


def types(schema: Part) -> set[str]:
    named = schema.get("type", [])
    return {named} if isinstance(named, str) else set(named)


class Comparison:
    def __init__(self, released: Part, current: Part) -> None:
        self.released, self.current = released, current

    def document(self) -> Iterator[str]:
        # Each error code has an example of its name.
        for section, kind in ("schemas", "schema"), ("examples", "error code"), ("securitySchemes", "scheme"):
            yield from lost("components", kind, *(it["components"][section] for it in (self.released, self.current)))
        old, new = operations(self.released), operations(self.current)
        yield from lost("paths", "operation", old, new)
        for where, old_operation, new_operation in shared(old, new):
            yield from self.request(where, old_operation, new_operation)
            yield from self.responses(where, old_operation["responses"], new_operation["responses"])

    def request(self, where: str, old: Part, new: Part) -> Iterator[str]:
        # A generated client names its functions after the id, and its modules after the tags.
        yield from lost(where, "operation id", [old["operationId"]], [new["operationId"]])
        yield from lost(where, "tag", old.get("tags"), new.get("tags"))
        yield from lost(where, "way to authenticate", old.get("security") or [{}], new.get("security") or [{}])
        old_inputs, new_inputs = (parameters(it) for it in (old, new))
        yield from lost(where, "parameter", old_inputs, new_inputs)
        for name, old_input, new_input in shared(old_inputs, new_inputs):
            yield from self.schema(f"{where} {name}", old_input["schema"], new_input["schema"], "request")
        old_inputs["the body"], new_inputs["the body"] = old.get("requestBody", {}), new.get("requestBody", {})
        for name, new_input in new_inputs.items():
            if new_input.get("required") and not old_inputs.get(name, {}).get("required"):
                yield f"{where}: {name} is newly required"
        yield from self.content(where, old_inputs["the body"], new_inputs["the body"], "request")

    def responses(self, where: str, old: Part, new: Part) -> Iterator[str]:
        yield from lost(where, "response", old, new)
        for status, old_response, new_response in shared(old, new):
            yield from lost(f"{where} {status}", "header", old_response.get("headers"), new_response.get("headers"))
            yield from self.content(f"{where} {status}", old_response, new_response, "response")

    def content(self, where: str, old: Part, new: Part, direction: Direction) -> Iterator[str]:
        # Beside JSON an answer lists no other form, or generated clients would get two types for it.
        is_json = direction == "response" and JSON in old.get("content", {})
        yield from lost(where, "media type", [JSON] if is_json else old.get("content"), new.get("content"))
        for media_type, old_body, new_body in shared(old.get("content"), new.get("content")):
            if media_type == "application/problem+json":
                yield from lost(where, "error code", old_body.get("examples"), new_body.get("examples"))
            yield from self.schema(where, old_body.get("schema", {}), new_body.get("schema", {}), direction)

    def schema(self, where: str, old: Part, new: Part, direction: Direction) -> Iterator[str]:
        if variants := self.widened(old, new):
            yield from self.closest(where, old, variants, direction)
            return
        if "$ref" in old:
            name = old["$ref"].rpartition("/")[2]
            old = self.released["components"]["schemas"][name]
            if new.get("$ref", "").rpartition("/")[2] != name or name not in self.current["components"]["schemas"]:
                yield f"{where}: it is no longer a {name}"
                return
            where, new = name, self.current["components"]["schemas"][name]

        # A request may be given more choices. A response must keep to what its readers expect.
        if not (types(old) <= types(new) if direction == "request" else types(old) == types(new)):
            yield f"{where}: the type has changed"
        old_required, new_required = old.get("required", []), new.get("required", [])
        if direction == "request":
            yield from (f"{where}: {name} is newly required" for name in new_required if name not in old_required)
        else:
            yield from lost(where, "required field", old_required, new_required)
        yield from lost(where, "enum value", old.get("enum"), new.get("enum"))
        yield from lost(where, "field", old.get("properties"), new.get("properties"))
        for name, old_field, new_field in shared(old.get("properties"), new.get("properties")):
            yield from self.schema(f"{where}.{name}", old_field, new_field, direction)
        for keyword in "items", "additionalProperties":
            if isinstance(old.get(keyword), dict):
                yield from self.schema(f"{where}[]", old[keyword], new.get(keyword) or {}, direction)
        for variant in old.get("oneOf", []):
            yield from self.closest(where, variant, new.get("oneOf") or [new], direction)

    def widened(self, old: Part, new: Part) -> list[Part]:
        """The choices, where a named schema has become one of several."""
        if "$ref" not in old or old["$ref"] == new.get("$ref"):
            return []
        new = self.current["components"]["schemas"].get(new.get("$ref", "").rpartition("/")[2], new)
        variants: list[Part] = new.get("anyOf") or new.get("oneOf") or []
        return variants

    def closest(self, where: str, old: Part, candidates: list[Part], direction: Direction) -> list[str]:
        """A schema is taken to have become the variant that it differs from least."""
        return min((list(self.schema(where, old, it, direction)) for it in candidates), key=self.distance)

    @staticmethod
    def distance(found: list[str]) -> tuple[bool, int]:
        return any("no longer" in line or "type has changed" in line for line in found), len(found)
