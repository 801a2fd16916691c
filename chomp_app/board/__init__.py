"""The bar as every mode reads, describes and draws it."""
