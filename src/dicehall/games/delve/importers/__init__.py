"""Dungeons from other tools: their floor plan and notes are kept, and the generator stocks them."""
