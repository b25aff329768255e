from tests.verifier.phone import new_phone, phone, verifier_url

__all__ = ["new_phone", "phone", "verifier_url"]
