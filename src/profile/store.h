// The file of all profiles. A thread of its own writes it, so saving only queues a change.
//
// Whatever is wrong with the file, the game goes on: `condition` and `message` say what the player should
// hear. Use a Store from one thread.
#pragma once

#include <memory>
#include <optional>

#include "base/files.h"
#include "profile/saved.h"

namespace oiw::profile {

enum class Condition : uint8_t {
    Sound,
    Unwritable,  // a read-only folder: what was saved is there, and what is earned lasts until the game ends
    Failing,     // a full disk, say: changes wait, and are tried again
    Damaged,     // the file was set aside, and a new one begun; see `backupOnOffer`
    Newer,       // the file is a later version's, and is left alone; what is earned lasts until the game ends
};

inline constexpr size_t maxProfileLetters = 16;

class Store {
public:
    // One that lasts until the game ends.
    Store();
    // Opens or makes profiles.sqlite there.
    explicit Store(const base::Path& folder);
    // Writes what is waiting.
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    Condition condition() const;
    // One or two sentences for the player. Empty while the condition is sound.
    std::string message() const;

    // When the backup was made that could take a damaged file's place, in seconds since 1970. The offer
    // stands, from one run to the next, until it is answered.
    std::optional<int64_t> backupOnOffer() const;
    // Close every profile first. One that has been played since is kept, under another name. Throws.
    void restoreBackup();
    void declineBackup();

    // Names are compared in any letter case. These wait for the disk, and throw for a name that is taken,
    // empty, longer than maxProfileLetters or unknown.
    std::vector<std::string> names() const;
    void create(std::string_view name);
    void rename(std::string_view name, std::string_view to);
    void remove(std::string_view name);  // close it first
    SavedProfile read(std::string_view name) const;
    // Adds it as a new profile, with a number after its name if that is taken. Gives the name.
    std::string add(const SavedProfile& profile);

    // The profile that local player `seat`, from 0, last chose. Otherwise "Player", "Player 2" and so on.
    std::string chosen(int seat) const;
    void choose(int seat, std::string_view name);

    // Waits until all that was queued is on the disk, or has failed to get there. False if it failed.
    bool flush() const;

    // What a Profile works with. `open` makes the profile if there is none.
    using Id = int64_t;
    Id open(std::string_view name);
    Sheet load(Id profile, std::string_view sheet) const;
    // They reach the disk together or not at all.
    void save(Id profile, std::vector<Entry> entries);
    // These two include what is still queued, and never wait for the writer. The newest match is the first.
    size_t countMatches(Id profile, std::string_view sheet) const;
    std::vector<PlayedMatch> matches(Id profile, std::string_view sheet, size_t first, size_t count) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::profile
