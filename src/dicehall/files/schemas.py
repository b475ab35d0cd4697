"""A form as a JSON Schema, for text editors. It allows the short forms that the reader allows."""

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from dicehall.files.forms import Form
from dicehall.files.json_types import JsonMap


def json_schema(form: type[Form], format: str) -> JsonMap:
    schema = form.model_json_schema(schema_generator=_AsPeopleWrite)
    schema["properties"]["format"] = {"const": format}
    return {
        "$schema": _AsPeopleWrite.schema_dialect,
        **schema,
        "title": format,
        "required": ["format", *schema["required"]],
    }


class _AsPeopleWrite(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """A room may be called `1`."""
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        written = super().model_schema(schema)
        for note in ("title", "description"):  # They speak of the code.
            written.pop(note, None)
        return written if written.get("required") else written | {"type": ["object", "null"]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """An empty value counts as left out."""
        return {"anyOf": [self.generate_inner(schema["schema"]), {"type": "null"}]}

    def function_plain_schema(self, schema: core_schema.PlainValidatorFunctionSchema) -> JsonSchemaValue:
        """A notation, which only `dicehall check` can judge."""
        return super().function_plain_schema(schema) if "json_schema_input_schema" in schema else {}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """A list of one needs no brackets, and an entry may be just the list that it holds."""
        written = super().function_before_schema(schema)
        if "items" in written:
            return {"anyOf": [written, written["items"]]}
        return {"anyOf": [written, {"type": "array"}]} if "$ref" in written else written
