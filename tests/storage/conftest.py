import pytest

from app.storage.database import migrate, open_database
from app.storage.store import Store


@pytest.fixture
def engine(database_url):
    engine = open_database(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
async def store(engine):
    migrate(engine)
    store = Store(engine)
    yield store
    await store.close()
