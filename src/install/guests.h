// Models from a zone that is not otherwise loaded, such as a soldier of another map or of the campaign. They
// are read on a thread of their own, and enter the library under names that nothing else asks for.
#pragma once

#include <deque>
#include <future>
#include <set>
#include <span>

#include "assets/bundle.h"
#include "install/game_folder.h"

namespace oiw::install {

// Those of `models` that the zone has, under assets::guestName, and their materials. They share no memory
// with the rest of it. Throws for a damaged zone.
assets::Bundle readGuests(const base::Path& zone, const std::set<std::string>& models);

class Guests {
public:
    // The library must outlive it.
    Guests(assets::Library& library, std::optional<GameFolder> install)
        : library_{library}, install_{std::move(install)} {}

    bool hasZone(std::string_view zone) const { return install_ && install_->findZone(zone); }

    // Passes over models that the game has already or that were asked for before, and a zone that the install
    // lacks. Zones are read in the order of their asking, one at a time.
    void invite(const std::string& zone, std::span<const std::string> models);

    // Between frames: adds to the library what has been read. True if there was any.
    bool admit();
    bool isBusy() const { return reading_.valid() || !waiting_.empty(); }

private:
    struct Order {
        base::Path zone;
        std::set<std::string> models;
    };

    assets::Library& library_;
    std::optional<GameFolder> install_;
    std::set<std::string> asked_;
    std::deque<Order> waiting_;
    std::future<assets::Bundle> reading_;
};

}  // namespace oiw::install
