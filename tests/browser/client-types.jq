# The browser client comes with its server. So it is sent every rule, and knows every ruleset and reason.
.components.schemas.Rules |= (.required = (.properties | keys))
| walk(if type == "object" and .anyOf[1] == {type: "string"} then . + .anyOf[0] | del(.anyOf) else . end)
