"""A form as a JSON Schema, for text editors. It allows the short forms that the reader allows."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from dicehall.files.forms import Form


def json_schema(form: type[Form], format: str) -> dict[str, Any]:
    schema = form.model_json_schema(schema_generator=_AsPeopleWrite)
    schema["properties"]["format"] = {"const": format}
    return {
        "$schema": _AsPeopleWrite.schema_dialect,
        **schema,
        "title": format,
        "required": ["format", *schema["required"]],
    }


class _AsPeopleWrite(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        """A room may be called `1`."""
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        written = super().model_schema(schema)
        for note in ("title", "description"):  # They speak of the code.
            written.pop(note, None)
        return written if written.get("required") else written | {"type": ["object", "null"]}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """An empty value counts as left out."""
        return {"anyOf": [self.generate_inner(schema["schema"]), {"type": "null"}]}

    def function_plain_schema(self, schema: Any) -> JsonSchemaValue:
        """A notation, which only `dicehall check` can judge."""
        return super().function_plain_schema(schema) if "json_schema_input_schema" in schema else {}

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        """A list of one needs no brackets, and an entry may be just the list that it holds."""
        written = super().function_before_schema(schema)
        if "items" in written:
            return {"anyOf": [written, written["items"]]}
        return {"anyOf": [written, {"type": "array"}]} if "$ref" in written else written
