"""What people read. Every figure comes from one sheet, so no two formats can disagree."""
