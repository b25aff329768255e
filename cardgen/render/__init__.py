"""Paper: layouts, faces, imposition and the PDF. It knows nothing of the verifier."""
