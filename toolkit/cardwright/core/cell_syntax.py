"""What has a special meaning in a spreadsheet's cell. An import reads these, so an export must escape them."""

import re

TAG = r"/?(?:b|strong|i|em|cite|br|p|u|span|div)(?:\s[^<>]{0,200})?/?>"
ENTITY = r"(?:#\d{1,7}|#x[0-9a-f]{1,6}|[a-z]{2,8});"
BRACKETED = r"(?<![\[\\]\[)(\w[\w/-]{0,23})\](?![(\]])"
"""What follows the `<`, `&` and `[` that an import turns into markup."""

FORMULA = re.compile(r"'*[=+\-@]")
"""In a CSV file such text gets one more apostrophe, which an import takes off again."""
