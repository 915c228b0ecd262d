// The catalogues of the other games that are installed. They are read on a thread of their own, one game at a
// time, and nothing is looked for before the first is wanted.
#pragma once

#include <atomic>
#include <future>

#include "assets/bundle.h"
#include "assets/gun_catalogue.h"
#include "install/other_games.h"

namespace oiw::install {

// With what menus show of it, in its namespace.
struct ShownCatalogue {
    assets::GunCatalogue catalogue;
    std::vector<assets::Weapon> weapons;  // plain, with each attachment, and with the pairs that a zone has
    assets::Bundle art;                   // their models, and the pictures
};

// Throws for a damaged install, and soon after `isUnwanted` is set.
ShownCatalogue readCatalogue(const OtherGames& games, const Game& game,
                             const std::atomic<bool>& isUnwanted = false);

class Catalogues {
public:
    enum class State : uint8_t { Reading, Read, Damaged };
    struct Entry {
        const Game* game = nullptr;
        State state = State::Reading;
    };

    Catalogues() = default;
    Catalogues(const Catalogues&) = delete;
    Catalogues& operator=(const Catalogues&) = delete;
    ~Catalogues() { isUnwanted_ = true; }

    // The first call looks for the games, and starts to read them.
    void invite();
    // Empty until then.
    const std::vector<Entry>& installed() const { return entries_; }
    // The one that is being read, or null.
    const Game* busyWith() const;

    // Gives each once, when it has been read. A damaged install costs one warning.
    std::optional<ShownCatalogue> take(bool waits);

private:
    void readNext();

    OtherGames games_;
    std::vector<Entry> entries_;
    bool hasLooked_ = false;
    std::atomic<bool> isUnwanted_ = false;
    std::future<ShownCatalogue> reading_;
};

}  // namespace oiw::install
