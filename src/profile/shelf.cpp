#include "profile/shelf.h"

#include "profile/folder_lock.h"

namespace oiw::profile {
namespace {

constexpr int backupCount = 3;

bool isThere(const base::Path& path) {
    std::error_code ignored;
    return exists(path, ignored);
}

void moveIfThere(const base::Path& from, const base::Path& to) {
    std::error_code error;
    if (isThere(from)) std::filesystem::rename(from, to, error);
    if (error) throw StorageError{StorageError::Kind::Other, error.message()};
}

base::Path withEnding(base::Path path, std::string_view ending) {
    return path += ending;
}

std::optional<Database> readIfSound(const base::Path& file, Connection::Access access) try {
    const Database database{Connection{file, access}};
    database.verify();
    return database.inMemory();
} catch (const StorageError&) {
    return std::nullopt;
}

// Without so much as a lock file beside it.
void refuseNewerFile(const base::Path& file) try {
    Database{Connection{file, Connection::Access::Peek}}.refuseNewer();
} catch (const StorageError& error) {
    if (error.kind == StorageError::Kind::Newer) throw;
}

}  // namespace

base::Path Shelf::backup(int age) const {
    return folder_ / fmt::format("profiles.backup-{}.sqlite", age);
}

base::Path Shelf::unusedName(std::string_view word) const {
    for (int number = 1;; ++number) {
        base::Path name = folder_ / fmt::format("profiles.{}-{}.sqlite", word, number);
        if (!isThere(name)) return name;
    }
}

bool Shelf::hasBackup() const {
    return isThere(backup(1)) || isThere(backup(2));
}

Database Shelf::reopen() const {
    Connection connection{file(), Connection::Access::Write};
    connection.execute("PRAGMA synchronous = FULL");
    connection.tidyOnClose();
    return Database{std::move(connection)};
}

Database Shelf::openVerified(bool mayBeBlank) const {
    Database database{Connection{file(), Connection::Access::Write}};
    database.refuseNewer();
    const bool blank = database.isBlank();
    if (blank && !mayBeBlank) throw StorageError{StorageError::Kind::Damaged, "it is empty"};
    if (database.connection().isReadOnly()) throw StorageError{StorageError::Kind::Other, "it is read-only"};
    if (blank) database.makeTables();
    database.verify();
    // With a write-ahead log, reading never waits for writing.
    database.connection().execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    database.isBlank();  // makes the log, or finds that there is no room for it
    database.connection().tidyOnClose();
    return database;
}

void Shelf::offerBackup() const {
    for (int age = 1; age <= backupCount && !isThere(offer()); ++age) {
        if (readIfSound(backup(age), Connection::Access::Peek)) moveIfThere(backup(age), offer());
    }
}

std::string Shelf::setAside(std::string_view cause) const {
    const base::Path aside = unusedName("damaged");
    offerBackup();
    for (const std::string_view ending : {"", "-wal", "-shm", "-journal"})
        moveIfThere(withEnding(file(), ending), withEnding(aside, ending));
    return fmt::format("{} is damaged ({}), and is now called {}.", file().string(), cause,
                       aside.filename().string());
}

Shelf::Opened Shelf::open() const {
    std::error_code ignored;
    create_directories(folder_, ignored);
    const FolderLock lock{folder_};
    refuseNewerFile(file());
    if (!isThere(file()) && hasBackup()) {
        offerBackup();
        return {openVerified(true), fmt::format("{} was missing.", file().string())};
    }
    std::string loss;
    try {
        return {openVerified(!hasBackup())};
    } catch (const StorageError& error) {
        if (error.kind != StorageError::Kind::Damaged) throw;
        loss = setAside(error.what());
    }
    return {openVerified(true), loss};
}

Database Shelf::copyToMemory() const {
    using enum Connection::Access;
    for (const auto& [path, access] : {std::pair{file(), Read}, {file(), Peek}, {backup(1), Peek}}) {
        if (auto copy = readIfSound(path, access)) return std::move(*copy);
    }
    return {};
}

void Shelf::backUp(const Database& database, bool rolling) const {
    const FolderLock lock{folder_};
    const base::Path draft = folder_ / "profiles.backup.tmp";
    const auto discardDraft = [&] {
        std::error_code ignored;
        for (const std::string_view ending : {"", "-journal"}) remove(withEnding(draft, ending), ignored);
    };
    discardDraft();
    try {
        database.connection().run("VACUUM INTO ?", absolute(draft).string());
    } catch (const StorageError&) {
        discardDraft();
        throw;
    }
    for (int age = backupCount; rolling && age > 1; --age) moveIfThere(backup(age - 1), backup(age));
    moveIfThere(draft, backup(1));
}

void Shelf::withdrawOffer() const {
    const FolderLock lock{folder_};
    moveIfThere(offer(), unusedName("old"));
}

}  // namespace oiw::profile
