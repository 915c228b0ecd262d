// Models from a zone that is not otherwise loaded: a soldier of another map, of the campaign or of another
// game. They are read on a thread of their own, and enter the library under names that nothing else asks for.
#pragma once

#include <deque>
#include <future>
#include <map>
#include <set>
#include <span>

#include "assets/bundle.h"
#include "install/game_folder.h"
#include "install/other_cast.h"

namespace oiw::install {

// Those of `models` that the zone has, under assets::guestName, and their materials. They share no memory
// with the rest of it. Throws for a damaged zone.
assets::Bundle readGuests(const base::Path& zone, const std::set<std::string>& models);

class Guests {
public:
    // The library and the other games must outlive it.
    Guests(assets::Library& library, std::optional<GameFolder> install, const OtherGames& others)
        : library_{library}, install_{std::move(install)}, others_{others} {}

    bool hasZone(std::string_view zone) const { return install_ && install_->findZone(zone); }
    // Whether the game of that namespace is installed, and findHomes finds any. This looks for the game.
    bool hasZone(std::string_view space, std::string_view zones) { return !homesOf(space, zones).empty(); }

    // Passes over models that the game has already or that were asked for before, and a zone that the install
    // lacks. Zones are read in the order of their asking, one at a time.
    void invite(const std::string& zone, std::span<const std::string> models);

    // The same for a soldier of another game, as readRoles has him. That game's player animations come first.
    // A search for him reads one level at each turn, so that it keeps neither others nor the end waiting.
    void invite(std::string_view space, const std::string& zones, const CastRole& role);
    void inviteMoves(std::string_view space);

    // Gives up the soldiers of other games whose reading has not begun. They can be invited again.
    void dismissWaiting();

    // Between frames: adds to the library what has been read. True if there was any.
    bool admit();
    // The same, but it waits for all that has been invited.
    bool admitAll();
    bool isBusy() const { return reading_.valid() || !waiting_.empty(); }

private:
    struct Order {
        base::Path zone;
        std::set<std::string> models;
        // For another game, these instead. Without roles, its player animations are read.
        const Game* game = nullptr;
        std::span<const CastHome> homes;  // those still to try, in `homes_`
        std::vector<CastRole> roles;
    };

    std::span<const CastHome> homesOf(std::string_view space, std::string_view zones);
    assets::Bundle read(const Order& order) const;
    void searchOn(Order done);

    assets::Library& library_;
    std::optional<GameFolder> install_;
    const OtherGames& others_;
    std::map<std::string, std::vector<CastHome>> homes_;
    std::set<std::string> asked_;
    std::deque<Order> waiting_;
    Order current_;
    std::future<assets::Bundle> reading_;  // of `current_`; last, so that it ends before the others
};

}  // namespace oiw::install
