// The files of a folder of profiles: the database, its backups, and what has been set aside.
#pragma once

#include "profile/database.h"

namespace oiw::profile {

class Shelf {
public:
    explicit Shelf(base::Path folder) : folder_{std::move(folder)} {}

    base::Path file() const { return folder_ / "profiles.sqlite"; }
    // It exists from when damage is found until the player has answered.
    base::Path offer() const { return folder_ / "profiles.offered.sqlite"; }

    struct Opened {
        Database database;
        std::string loss;  // a sentence, if the file was damaged and this is a new one
    };
    // Throws a StorageError if the file is newer, or cannot be written.
    Opened open() const;
    // Another connection to what `open` gave.
    Database reopen() const;
    // For when `open` has failed: what the file holds, or else its backup, or else nothing.
    Database copyToMemory() const;

    bool hasBackup() const;
    // With `rolling`, the earlier backups are kept, but for the oldest. Throws a StorageError.
    void backUp(const Database& database, bool rolling) const;
    // Its file stays, under another name.
    void withdrawOffer() const;

private:
    base::Path backup(int age) const;
    base::Path unusedName(std::string_view word) const;
    Database openVerified(bool mayBeBlank) const;
    void offerBackup() const;
    std::string setAside(std::string_view cause) const;

    base::Path folder_;
};

}  // namespace oiw::profile
