// The replays that the history of matches links to. The oldest make room for new ones.
#pragma once

#include "base/files.h"

namespace oiw::client::career {

// A file holds all the matches that were played in a row on one map.
struct ReplayLink {
    base::Path file;
    int startSeconds = 0;
};

class ReplayShelf {
public:
    static constexpr uintmax_t mostBytes = uintmax_t{512} << 20;
    static constexpr size_t mostFiles = 200;

    // Without a folder, nothing is kept.
    explicit ReplayShelf(base::Path folder) : folder_{std::move(folder)} {}

    // Makes room, and names a file that does not exist. Empty where nothing is kept.
    base::Path nextFile(int64_t secondsSince1970) const;

    // As a profile stores it. A file of the shelf goes by its name, so that the folder can be moved.
    std::string write(const ReplayLink& link) const;
    // Nothing where the file is gone.
    std::optional<ReplayLink> read(std::string_view stored) const;

private:
    void makeRoom() const;

    base::Path folder_;
};

}  // namespace oiw::client::career
