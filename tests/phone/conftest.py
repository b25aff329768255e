from tests.game.conftest import javascript
from tests.phone.phone import new_phone, phone, verifier_url

__all__ = ["javascript", "new_phone", "phone", "verifier_url"]
