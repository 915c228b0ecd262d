#include "profile/database.h"

#include <algorithm>

#include "profile/match_fields.h"

namespace oiw::profile {
namespace {

constexpr int64_t applicationId = 0x4F495733;  // "OIW3"

// A file is verified against this text, so any change to it takes a new version.
constexpr const char* schemaText = R"(
CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE);
CREATE TABLE seats (seat INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE);
CREATE TABLE numbers (profile INTEGER REFERENCES profiles ON DELETE CASCADE, sheet TEXT, key TEXT,
    value INTEGER NOT NULL, PRIMARY KEY (profile, sheet, key)) WITHOUT ROWID;
CREATE TABLE texts (profile INTEGER REFERENCES profiles ON DELETE CASCADE, sheet TEXT, key TEXT,
    value TEXT NOT NULL, PRIMARY KEY (profile, sheet, key)) WITHOUT ROWID;
CREATE TABLE matches (id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    sheet TEXT NOT NULL, ended_at INTEGER, map TEXT, mode TEXT, hardcore INTEGER, outcome TEXT,
    seconds INTEGER, points INTEGER, kills INTEGER, deaths INTEGER, assists INTEGER, headshots INTEGER,
    best_streak INTEGER, xp INTEGER, place INTEGER, own_score INTEGER, other_score INTEGER, replay TEXT);
CREATE INDEX history ON matches (profile, sheet);
CREATE TABLE writers (id INTEGER PRIMARY KEY, writer INTEGER NOT NULL UNIQUE, batch INTEGER NOT NULL);
)";

// ", ended_at, map" and so on, or a question mark for each.
std::string matchColumns(bool asParameters) {
    std::string list;
    const PlayedMatch any;
    forEachField(any, [&](const char* name, const auto& /*field*/) {
        list.append(", ").append(asParameters ? "?" : name);
    });
    return list;
}

std::vector<std::string> textsOf(Query query) {
    std::vector<std::string> texts;
    while (query.step()) texts.push_back(query.text());
    return texts;
}

std::vector<std::string> describeTables(const Connection& connection) {
    return textsOf(
        connection.query("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY name"));
}

}  // namespace

Database::Database() {
    makeTables();
}

bool Database::isBlank() const {
    return connection_.number("SELECT count(*) FROM sqlite_master") == 0;
}

void Database::makeTables() {
    Transaction transaction{connection_, Transaction::Kind::Write};
    connection_.execute(fmt::format("{} PRAGMA application_id = {}; PRAGMA user_version = {}", schemaText,
                                    applicationId, schemaVersion)
                            .c_str());
    transaction.commit();
}

void Database::refuseNewer() const {
    const int64_t version = connection_.number("PRAGMA user_version");
    if (version > schemaVersion)
        throw StorageError{StorageError::Kind::Newer,
                           fmt::format("its format is {}, and this game's is {}", version, schemaVersion)};
}

void Database::verify() const {
    const Transaction transaction{connection_, Transaction::Kind::Read};
    refuseNewer();
    if (describeTables(connection_) != describeTables(Database{}.connection_))
        throw StorageError{StorageError::Kind::Damaged, "it does not hold profiles"};
    if (textsOf(connection_.query("PRAGMA integrity_check(1)")) != std::vector<std::string>{"ok"})
        throw StorageError{StorageError::Kind::Damaged, "its pages do not agree"};
}

Database Database::inMemory() const {
    Connection copy;
    connection_.copyTo(copy);
    return Database{std::move(copy)};
}

std::vector<std::string> Database::names() const {
    return textsOf(connection_.query("SELECT name FROM profiles ORDER BY id"));
}

std::string Database::chosen(int seat) const {
    Query query =
        connection_.query("SELECT name FROM seats JOIN profiles ON id = profile WHERE seat = ?", seat);
    return query.step() ? query.text() : "";
}

int64_t Database::idOf(std::string_view profile) const {
    return connection_.number("SELECT id FROM profiles WHERE name = ?", profile);
}

Sheet Database::sheet(std::string_view profile, std::string_view sheet) const {
    const int64_t id = idOf(profile);
    Sheet read;
    Query numbers =
        connection_.query("SELECT key, value FROM numbers WHERE profile = ? AND sheet = ?", id, sheet);
    while (numbers.step()) {
        int64_t& number = read.numbers[numbers.text()];
        number = std::clamp(numbers.number(), -largestNumber, largestNumber);
    }
    Query texts =
        connection_.query("SELECT key, value FROM texts WHERE profile = ? AND sheet = ?", id, sheet);
    while (texts.step()) {
        std::string& text = read.texts[texts.text()];
        setField(text, texts.text());
    }
    return read;
}

size_t Database::countMatches(std::string_view profile, std::string_view sheet) const {
    return static_cast<size_t>(connection_.number(
        "SELECT count(*) FROM matches WHERE profile = ? AND sheet = ?", idOf(profile), sheet));
}

std::vector<PlayedMatch> Database::matches(std::string_view profile, std::string_view sheet, size_t first,
                                           size_t count) const {
    static const std::string sql = fmt::format(
        "SELECT {} FROM matches WHERE profile = ? AND sheet = ? ORDER BY id DESC LIMIT ? OFFSET ?",
        matchColumns(false).substr(1));
    const auto limited = [](size_t size) { return static_cast<int64_t>(std::min<size_t>(size, INT32_MAX)); };
    std::vector<PlayedMatch> found;
    for (Query query = connection_.query(sql, idOf(profile), sheet, limited(count), limited(first));
         query.step();) {
        forEachField(found.emplace_back(), [&](const char* /*name*/, auto& field) {
            if constexpr (isNumberField<decltype(field)>) {
                setField(field, query.number());
            } else {
                setField(field, query.text());
            }
        });
    }
    return found;
}

SavedProfile Database::read(std::string_view profile) const {
    const int64_t id = idOf(profile);
    SavedProfile saved{.name = std::string{profile}};
    for (const std::string& name : textsOf(connection_.query(
             "SELECT sheet FROM numbers WHERE profile = ?1 UNION SELECT sheet FROM texts WHERE profile = ?1",
             id)))
        saved.sheets[name] = sheet(profile, name);
    for (const std::string& name :
         textsOf(connection_.query("SELECT DISTINCT sheet FROM matches WHERE profile = ?", id)))
        std::ranges::reverse(saved.matches[name] = matches(profile, name, 0, SIZE_MAX));
    return saved;
}

void Database::change(int64_t id, std::string_view sheet, const Change& change) {
    if (change.how == Change::How::Text) {
        connection_.run("REPLACE INTO texts VALUES (?, ?, ?, ?)", id, sheet, change.key, change.text);
        return;
    }
    const int64_t old = connection_.number(
        "SELECT value FROM numbers WHERE profile = ? AND sheet = ? AND key = ?", id, sheet, change.key);
    connection_.run("REPLACE INTO numbers VALUES (?, ?, ?, ?)", id, sheet, change.key, changed(old, change));
}

void Database::addMatch(int64_t id, std::string_view sheet, const PlayedMatch& match) {
    static const std::string sql = fmt::format("INSERT INTO matches (profile, sheet{}) VALUES (?, ?{})",
                                               matchColumns(false), matchColumns(true));
    Query query = connection_.query(sql, id, sheet);
    forEachField(match, [&](const char* /*name*/, const auto& field) {
        if constexpr (isNumberField<decltype(field)>) {
            query.bind(int64_t{field});
        } else {
            query.bind(fieldText(field));
        }
    });
    query.step();
}

void Database::apply(const Batch& batch) {
    connection_.run("INSERT OR IGNORE INTO profiles (name) VALUES (?)", batch.profile);
    const int64_t id = idOf(batch.profile);
    if (batch.seat) connection_.run("REPLACE INTO seats VALUES (?, ?)", *batch.seat, id);
    for (const Entry& entry : batch.entries) {
        if (const auto* match = std::get_if<PlayedMatch>(&entry.what)) {
            addMatch(id, entry.sheet, *match);
        } else {
            change(id, entry.sheet, std::get<Change>(entry.what));
        }
    }
}

void Database::add(const SavedProfile& profile) {
    connection_.run("INSERT INTO profiles (name) VALUES (?)", profile.name);
    const int64_t id = idOf(profile.name);
    for (const auto& [name, sheet] : profile.sheets) {
        for (const auto& [key, number] : sheet.numbers) change(id, name, {key, Change::How::Set, number});
        for (const auto& [key, text] : sheet.texts) change(id, name, {key, Change::How::Text, 0, text});
    }
    for (const auto& [name, played] : profile.matches) {
        for (const PlayedMatch& match : played) addMatch(id, name, match);
    }
}

void Database::rename(std::string_view profile, std::string_view to) {
    connection_.run("UPDATE profiles SET name = ? WHERE name = ?", to, profile);
}

void Database::remove(std::string_view profile) {
    connection_.run("DELETE FROM profiles WHERE name = ?", profile);
}

int64_t Database::lastBatch(int64_t writer) const {
    return connection_.number("SELECT batch FROM writers WHERE writer = ?", writer);
}

// The row moves to the end, so those that go are of games that ended long ago.
void Database::noteBatch(int64_t writer, int64_t number) {
    connection_.run("REPLACE INTO writers (writer, batch) VALUES (?, ?)", writer, number);
    connection_.run("DELETE FROM writers WHERE id NOT IN (SELECT id FROM writers ORDER BY id DESC LIMIT 64)");
}

}  // namespace oiw::profile
