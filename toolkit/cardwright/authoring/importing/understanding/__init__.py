"""Step 2: columns become fields, and cells become values and card markup."""
