"""Load, check who is acting, apply the rules, save."""
