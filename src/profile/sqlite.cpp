#include "profile/sqlite.h"

#include <sqlite3.h>

namespace oiw::profile {
namespace {

void checkResult(int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
    // The statements are ours, so a plain error comes of what the file holds.
    const bool damaged = result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR;
    throw StorageError{damaged ? StorageError::Kind::Damaged : StorageError::Kind::Other,
                       result == SQLITE_ERROR ? "its tables make no sense" : sqlite3_errstr(result)};
}

std::string uriOf(const base::Path& file) {
    std::string uri = "file:";
    for (const char letter : file.string()) uri += fmt::format("%{:02x}", static_cast<uint8_t>(letter));
    return uri;
}

}  // namespace

void Query::bind(int64_t number) {
    checkResult(sqlite3_bind_int64(statement_.get(), ++parameter_, number));
}

void Query::bind(std::string_view text) {
    checkResult(sqlite3_bind_text64(statement_.get(), ++parameter_, text.empty() ? "" : text.data(),
                                    text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

bool Query::step() {
    const int result = sqlite3_step(statement_.get());
    checkResult(result);
    column_ = 0;
    return result == SQLITE_ROW;
}

int64_t Query::number() {
    return sqlite3_column_int64(statement_.get(), column_++);
}

std::string Query::text() {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
    const auto size = static_cast<size_t>(sqlite3_column_bytes(statement_.get(), column_++));
    return bytes != nullptr ? std::string{bytes, size} : std::string{};
}

void Query::Reset::operator()(sqlite3_stmt* statement) const {
    sqlite3_reset(statement);
}

// It waits for its statements to go.
void Connection::Close::operator()(sqlite3* database) const {
    sqlite3_close_v2(database);
}

void Connection::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Connection::Connection() {
    open(":memory:", SQLITE_OPEN_READWRITE);
}

Connection::Connection(const base::Path& file, Access access) {
    open(uriOf(file) + (access == Access::Peek ? "?immutable=1" : ""),
         access == Access::Write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY);
}

void Connection::open(const std::string& uri, int flags) {
    constexpr int patienceMs = 3000;  // with another game's transaction
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(uri.c_str(), &opened, flags | SQLITE_OPEN_URI, nullptr);
    database_.reset(opened);
    checkResult(result);
    sqlite3_busy_timeout(opened, patienceMs);
    for (const int option : {SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, SQLITE_DBCONFIG_ENABLE_FKEY})
        sqlite3_db_config(opened, option, 1, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
}

sqlite3_stmt* Connection::prepare(const std::string& sql) const {
    auto& kept = statements_[sql];
    if (!kept) {
        sqlite3_stmt* prepared = nullptr;
        checkResult(sqlite3_prepare_v2(database_.get(), sql.c_str(), -1, &prepared, nullptr));
        kept.reset(prepared);
    }
    return kept.get();
}

void Connection::execute(const char* sql) const {
    checkResult(sqlite3_exec(database_.get(), sql, nullptr, nullptr, nullptr));
}

void Connection::copyTo(Connection& other) const {
    sqlite3_backup* copying = sqlite3_backup_init(other.database_.get(), "main", database_.get(), "main");
    if (copying == nullptr) checkResult(SQLITE_NOMEM);
    const int result = sqlite3_backup_step(copying, -1);
    sqlite3_backup_finish(copying);
    checkResult(result);
}

bool Connection::isReadOnly() const {
    return sqlite3_db_readonly(database_.get(), "main") != 0;
}

void Connection::tidyOnClose() {
    sqlite3_db_config(database_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

Transaction::Transaction(const Connection& connection, Kind kind) : connection_{connection} {
    connection.execute(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    sqlite3* database = connection_.database_.get();
    if (sqlite3_get_autocommit(database) == 0) sqlite3_exec(database, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace oiw::profile
