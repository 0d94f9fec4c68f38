"""Forms for a sheet, a setting or house rules, which need no campaign."""
