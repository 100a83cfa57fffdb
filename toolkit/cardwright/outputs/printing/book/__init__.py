"""The pages that are read rather than cut: the cover, parts list, rulebook, scenario sheets and credits."""
