#include "install/guests.h"

#include <algorithm>
#include <utility>

#include "assets/guest_name.h"
#include "assets/look_table.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/zone/zone.h"
#include "install/detach.h"
#include "install/zone_plan.h"

namespace oiw::install {
namespace {

const Game* gameOfSpace(std::string_view space) {
    const auto name = OtherName::ofAsset(fmt::format("{}:", space));
    return name ? name->game : nullptr;
}

}  // namespace

assets::Bundle readGuests(const base::Path& zone, const std::set<std::string>& models) {
    // A faulty asset is most likely none of these.
    assets::Bundle whole = formats::readZone(zone, {.onFault = [](const formats::ZoneError&) {}}).bundle;
    assets::Bundle guests;
    std::set<std::string> materials;
    for (assets::Model& model : whole.models) {
        if (!models.contains(base::toLower(model.name))) continue;
        assets::Model& guest = guests.models.emplace_back(assets::Model{.name = assets::guestName(model.name),
                                                                        .bones = std::move(model.bones),
                                                                        .lods = std::move(model.lods),
                                                                        .bounds = model.bounds,
                                                                        .radius = model.radius});
        detach(guest);
        for (const assets::ModelLod& lod : guest.lods) {
            for (const assets::ModelSurface& surface : lod.surfaces)
                materials.insert(base::toLower(surface.material));
        }
    }
    for (assets::Material& material : whole.materials) {
        if (materials.contains(base::toLower(material.name))) guests.materials.push_back(std::move(material));
    }
    return guests;
}

void Guests::invite(const std::string& zone, std::span<const std::string> models) {
    const std::optional<base::Path> file =
        install_ && !zone.empty() ? install_->findZone(zone) : std::nullopt;
    if (!file) return;
    const auto isHeld = [&](const std::string& name) {
        return library_.find<assets::Model>(name, assets::Family::Game) != nullptr;
    };
    for (const std::string& model : models) {
        if (model.empty() || isHeld(model) || isHeld(assets::guestName(model)) ||
            !asked_.insert(base::toLower(model)).second)
            continue;
        auto order = std::ranges::find(waiting_, *file, &Order::zone);
        if (order == waiting_.end()) order = waiting_.insert(order, {*file});
        order->models.insert(base::toLower(model));
    }
}

std::span<const CastHome> Guests::homesOf(std::string_view space, std::string_view zones) {
    const auto [entry, isNew] = homes_.try_emplace(fmt::format("{}:{}", space, zones));
    const Game* game = isNew ? gameOfSpace(space) : nullptr;
    if (game != nullptr && others_.has(*game)) entry->second = findHomes(others_.install(*game), zones);
    return entry->second;
}

void Guests::invite(std::string_view space, const std::string& zones, const CastRole& role) {
    const std::span<const CastHome> homes = homesOf(space, zones);
    if (homes.empty() || !asked_.insert(assets::lookName(role.reference)).second) return;
    inviteMoves(space);
    auto order =
        std::ranges::find_if(waiting_, [&](const Order& each) { return each.homes.data() == homes.data(); });
    if (order == waiting_.end()) order = waiting_.insert(order, {.game = gameOfSpace(space), .homes = homes});
    order->roles.push_back(role);
}

void Guests::inviteMoves(std::string_view space) {
    const Game* game = gameOfSpace(space);
    if (game != nullptr && others_.has(*game) && asked_.insert(fmt::format("{}:", space)).second)
        waiting_.push_back({.game = game});
}

void Guests::dismissWaiting() {
    for (const Order& order : waiting_) {
        for (const CastRole& role : order.roles) asked_.erase(assets::lookName(role.reference));
    }
    std::erase_if(waiting_, [](const Order& order) { return !order.roles.empty(); });
}

assets::Bundle Guests::read(const Order& order) const {
    if (order.game == nullptr) return readGuests(order.zone, order.models);
    if (order.roles.empty()) return readPlayerMoves(others_, *order.game);
    return readRoles(others_, *order.game, order.homes.front(), order.roles);
}

void Guests::searchOn(Order done) {
    std::erase_if(done.roles, [&](const CastRole& role) {
        return library_.find<assets::StringTable>(assets::lookName(role.reference)) != nullptr;
    });
    if (done.roles.empty() || !done.homes.front().isSearched) return;
    done.homes = done.homes.subspan(1);
    if (!done.homes.empty()) {
        waiting_.push_back(std::move(done));
        return;
    }
    others_.complain(*done.game,
                     fmt::format("{}: no level of its campaign has the script and the body of '{}'",
                                 others_.install(*done.game).root.string(), done.roles.front().recipe));
}

bool Guests::admitAll() {
    bool arrived = admit();
    while (reading_.valid()) {
        reading_.wait();
        arrived = admit() || arrived;
    }
    return arrived;
}

bool Guests::admit() {
    const bool arrived =
        reading_.valid() && reading_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    try {
        if (arrived) library_.add(reading_.get(), {assets::Family::Game, guestRank});
    } catch (const base::Error& error) {
        base::logWarning("{}; going on without its characters", error.what());
    }
    if (arrived) searchOn(std::exchange(current_, {}));
    if (!reading_.valid() && !waiting_.empty()) {
        current_ = std::move(waiting_.front());
        waiting_.pop_front();
        reading_ = std::async(std::launch::async, [this] { return read(current_); });
    }
    return arrived;
}

}  // namespace oiw::install
