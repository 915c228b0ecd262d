// The tables of profiles.sqlite, and of its backups. Everything here throws a StorageError, and leaves
// transactions to its caller. Profiles go by their names, in any letter case.
#pragma once

#include <optional>

#include "profile/saved.h"
#include "profile/sqlite.h"

namespace oiw::profile {

inline constexpr int schemaVersion = 1;

// What is saved together. The profile is made if there is none.
struct Batch {
    std::string profile;
    std::vector<Entry> entries;
    std::optional<int> seat;  // that has chosen it
    int64_t number = 0;       // in its writer's queue
};

class Database {
public:
    // An empty one, in memory.
    Database();
    explicit Database(Connection connection) : connection_{std::move(connection)} {}

    Connection& connection() { return connection_; }
    const Connection& connection() const { return connection_; }

    bool isBlank() const;
    void makeTables();
    void refuseNewer() const;
    // Reads every page.
    void verify() const;
    Database inMemory() const;

    std::vector<std::string> names() const;
    // Empty if that seat has chosen none.
    std::string chosen(int seat) const;
    Sheet sheet(std::string_view profile, std::string_view sheet) const;
    size_t countMatches(std::string_view profile, std::string_view sheet) const;
    // The newest is the first.
    std::vector<PlayedMatch> matches(std::string_view profile, std::string_view sheet, size_t first,
                                     size_t count) const;
    SavedProfile read(std::string_view profile) const;

    void apply(const Batch& batch);
    void add(const SavedProfile& profile);
    void rename(std::string_view profile, std::string_view to);
    void remove(std::string_view profile);

    // The number of the last batch that a writer has saved. It tells a reader which of those in the queue
    // the tables hold already, and the writer whether a commit that reported a failure took place.
    int64_t lastBatch(int64_t writer) const;
    void noteBatch(int64_t writer, int64_t number);

private:
    int64_t idOf(std::string_view profile) const;
    void change(int64_t id, std::string_view sheet, const Change& change);
    void addMatch(int64_t id, std::string_view sheet, const PlayedMatch& match);

    Connection connection_;
};

}  // namespace oiw::profile
