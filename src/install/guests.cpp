#include "install/guests.h"

#include <algorithm>

#include "assets/guest_name.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/zone/zone.h"
#include "install/detach.h"
#include "install/zone_plan.h"

namespace oiw::install {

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

bool Guests::admit() {
    const bool arrived =
        reading_.valid() && reading_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    try {
        if (arrived) library_.add(reading_.get(), {assets::Family::Game, guestRank});
    } catch (const base::Error& error) {
        base::logWarning("{}; going on without its characters", error.what());
    }
    if (!reading_.valid() && !waiting_.empty()) {
        reading_ = std::async(std::launch::async, [order = std::move(waiting_.front())] {
            return readGuests(order.zone, order.models);
        });
        waiting_.pop_front();
    }
    return arrived;
}

}  // namespace oiw::install
