"""Languages: their tags, and a catalogue of sentences for each."""
