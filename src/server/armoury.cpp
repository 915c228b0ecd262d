#include "server/armoury.h"

#include <algorithm>

#include "assets/bomb_case_names.h"
#include "base/error.h"
#include "install/gun_orders.h"
#include "server/stand_in_guns.h"
#include "sim/spare_weapons.h"

namespace oiw::server {
namespace {

using Reason = net::GunRefusal::Reason;

constexpr size_t mostKeptRefusals = 4096;
constexpr size_t mostWaitingOrders = 1024;

bool hasArrived(const auto& future) {
    return future.valid() && future.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

std::vector<assets::Weapon> readOrderedGun(const install::OtherGames& games, const std::string& name,
                                           bool onlyIfOffered) {
    const std::optional<install::OtherName> gun = install::OtherName::ofAsset(name);
    if (!gun) return {};
    try {
        if (!onlyIfOffered || install::isOfferedGun(games, *gun)) return install::findGunFigures(games, *gun);
    } catch (const base::Error& error) {
        games.complain(*gun->game, error.what());
    }
    return {};
}

std::vector<assets::Bundle> readLooksOf(
    const install::OtherGames& games,
    const std::map<const install::Game*, std::vector<std::string>>& wanted) {
    std::vector<assets::Bundle> bundles;
    for (const auto& [game, names] : wanted) {
        try {
            bundles.push_back(install::readGunLooks(games, *game, names));
        } catch (const base::Error& error) {
            // The cases come last. Where they are all, loading the map has warned already.
            if (names.front() != assets::bombCases[0]) games.complain(*game, error.what());
        }
    }
    return bundles;
}

const install::Game* gameOfBombCases(const sim::Level& level, const install::Content& content) {
    const bool hasBomb = level.mode == sim::Mode::SearchAndDestroy || level.mode == sim::Mode::Sabotage;
    const auto map = hasBomb ? install::OtherName::ofMap(content.mapName()) : std::nullopt;
    return map ? map->game : nullptr;
}

// By the names that the scene asks for.
void addBombCases(std::span<const assets::Weapon> weapons, const install::Game* game,
                  assets::Bundle& bundle) {
    for (const assets::Weapon& weapon : weapons) {
        const auto name = install::OtherName::ofAsset(weapon.name);
        for (size_t job = 0; job < assets::bombCases.size(); ++job) {
            if (!name || name->game != game || name->name != assets::bombCases[job]) continue;
            bundle.weapons.emplace_back(weapon).name = assets::bombCasesOfMap[job];
            const auto found =
                std::ranges::find(bundle.models, weapon.projectile.model, &assets::Model::name);
            if (job != 0 || found == bundle.models.end()) continue;
            assets::Model bomb = *found;
            bomb.name = assets::bombOfMap;
            bundle.models.push_back(std::move(bomb));
        }
    }
}

}  // namespace

Armoury::Armoury(sim::Level& level, const install::Content& content,
                 std::vector<const install::Game*> allowed)
    : level_{level},
      content_{content},
      allowed_{std::move(allowed)},
      own_{sim::ownWeapons(level.weapons).size()},
      gameOfCases_{gameOfBombCases(level, content)} {}

std::vector<const install::Game*> Armoury::stocked() const {
    std::vector<const install::Game*> games = allowed_;
    std::erase_if(games, [this](const install::Game* game) { return !content_.otherGames().has(*game); });
    return games;
}

bool Armoury::holds(std::string_view name) const {
    return sim::findWeapon(level_.weapons, name) != sim::noWeapon;
}

std::optional<Reason> Armoury::refusalOf(const std::string& name) const {
    const auto found = refusals_.find(name);
    return found == refusals_.end() || holds(name) ? std::nullopt : std::optional{found->second};
}

void Armoury::noteRefusal(const std::string& name, Reason reason) {
    if (refusals_.size() == mostKeptRefusals) refusals_.clear();
    const auto [entry, isNew] = refusals_.try_emplace(name, reason);
    if (std::exchange(entry->second, reason) != reason || isNew) ++refusalCount_;
}

// Where it may not, the match has it or it has been refused.
bool Armoury::mayRead(const std::string& name) {
    if (holds(name)) return false;
    const auto gun = net::isGunName(name) ? install::OtherName::ofAsset(name) : std::nullopt;
    if (gun && std::ranges::count(allowed_, gun->game) == 0) {
        noteRefusal(name, Reason::NotAllowed);
    } else if (!gun || !content_.otherGames().has(*gun->game)) {
        noteRefusal(name, Reason::Lacking);
    } else if (guns_.size() + 1 >= spares()) {
        noteRefusal(name, Reason::NoRoom);
    } else {
        return true;
    }
    return false;
}

void Armoury::place(net::OtherGun gun) {
    const auto id = static_cast<sim::WeaponId>(own_ + 1 + guns_.size());
    level_.weapons[id] = net::weaponOf(gun);
    dressAsNearest(level_.weapons[id], sim::ownWeapons(level_.weapons));
    guns_.push_back(std::move(gun));
    changes_.push_back(id);
}

void Armoury::admit(std::span<const net::OtherGun> guns) {
    for (const net::OtherGun& gun : guns) {
        if (guns_.size() + 1 >= spares()) base::fail("it has more guns than places for them");
        if (holds(gun.name)) base::fail("it has the gun {} twice", gun.name);
        place(gun);
    }
    if (!guns.empty()) sim::settleSpares(level_, content_.library());
}

// Past the open places, they come out of the share of the first who has enough left.
bool Armoury::charge(std::span<const uint32_t> hosts, size_t places) {
    const size_t open = spares() > usualSpares ? spares() - keptSpares : openSpares;
    if (hosts.empty() || guns_.size() + places < open) return true;
    const auto payer = std::ranges::find_if(
        hosts, [&](uint32_t host) { return accounts_[host].keptPlaces + places <= shareOfHost; });
    if (payer != hosts.end()) accounts_[*payer].keptPlaces += places;
    return payer != hosts.end();
}

// A gun comes with all its companions, or not at all.
void Armoury::take(const Delivery& delivery, std::span<const uint32_t> hosts) {
    std::vector<net::OtherGun> fresh;
    for (const assets::Weapon& weapon : delivery.weapons) {
        net::OtherGun gun = net::figuresOf(weapon);
        if (!holds(gun.name) && net::isGunName(gun.name) &&
            std::ranges::count(fresh, gun.name, &net::OtherGun::name) == 0)
            fresh.push_back(std::move(gun));
    }
    if (delivery.weapons.empty()) return noteRefusal(delivery.name, Reason::Lacking);
    if (guns_.size() + fresh.size() >= spares() || !charge(hosts, fresh.size()))
        return noteRefusal(delivery.name, Reason::NoRoom);
    for (net::OtherGun& gun : fresh) place(std::move(gun));
}

void Armoury::admitFromLibrary(std::span<const assets::Weapon> weapons) {
    if (weapons.empty()) return;
    for (const assets::Weapon& weapon : weapons) take({weapon.name, {weapon}});
    sim::settleSpares(level_, content_.library());
    wear(weapons);
    sentFor_ = guns_.size();
}

void Armoury::fetch(const std::string& name) {
    if (!mayRead(name)) return;
    take({name, readOrderedGun(content_.otherGames(), name, false)});
    sim::settleSpares(level_, content_.library());
    hurry();
}

void Armoury::ask(const std::string& name) {
    if (!net::isGunName(name)) return noteRefusal(name, Reason::Lacking);
    if (!holds(name) && asked_.insert(name).second) unsent_.push_back(name);
}

bool Armoury::isOrdered(const std::string& name) const {
    return std::ranges::count(orders_, name, &Order::name) != 0;
}

size_t Armoury::ordersOf(uint32_t host) const {
    const auto found = accounts_.find(host);
    return found != accounts_.end() ? found->second.orders : 0;
}

void Armoury::order(const std::string& name, uint32_t host) {
    auto waiting = std::ranges::find(orders_, name, &Order::name);
    if (waiting == orders_.end()) {
        if (!mayRead(name)) return;
        if (orders_.size() >= mostWaitingOrders && ordersOf(host) >= shareOfHost)
            return noteRefusal(name, Reason::NoRoom);
        waiting = orders_.insert(waiting, {name, {}});
    }
    if (std::ranges::count(waiting->hosts, host) != 0) return;
    waiting->hosts.push_back(host);
    ++accounts_[host].orders;
}

void Armoury::advance() {
    if (hasArrived(reading_)) {
        const std::vector<Delivery> deliveries = reading_.get();
        const size_t before = guns_.size();
        for (size_t index = 0; index < deliveries.size(); ++index)
            take(deliveries[index], orders_[index].hosts);
        orders_.erase(orders_.begin(), orders_.begin() + std::ssize(deliveries));
        if (guns_.size() != before) sim::settleSpares(level_, content_.library());
    }
    if (reading_.valid() || orders_.empty()) return;
    reading_ = std::async(std::launch::async, [&games = content_.otherGames(), orders = orders_] {
        std::vector<Delivery> deliveries;
        deliveries.reserve(orders.size());
        for (const Order& each : orders)
            deliveries.push_back({each.name, readOrderedGun(games, each.name, true)});
        return deliveries;
    });
}

void Armoury::sendForLooks() {
    if (looks_.valid() || (sentFor_ == guns_.size() && sentForCases_)) return;
    std::map<const install::Game*, std::vector<std::string>> wanted;
    for (; sentFor_ < guns_.size(); ++sentFor_) {
        const auto gun = install::OtherName::ofAsset(guns_[sentFor_].name);
        if (gun && content_.otherGames().has(*gun->game)) wanted[gun->game].push_back(gun->name);
    }
    if (!std::exchange(sentForCases_, true) && gameOfCases_ != nullptr) {
        for (const std::string_view name : assets::bombCases) wanted[gameOfCases_].emplace_back(name);
    }
    if (!wanted.empty())
        looks_ =
            std::async(std::launch::async, readLooksOf, std::cref(content_.otherGames()), std::move(wanted));
}

void Armoury::wear(std::span<const assets::Weapon> own) {
    for (const assets::Weapon& weapon : own) {
        const sim::WeaponId id = sim::findWeapon(level_.weapons, weapon.name);
        if (id == sim::noWeapon || id <= own_) continue;
        dressAsItself(level_.weapons[id], weapon, content_.library());
        changes_.push_back(id);
    }
}

void Armoury::dress(const std::function<void()>& beforeChange) {
    const bool waits = std::exchange(isHurried_, false);
    for (sendForLooks(); waits ? looks_.valid() : hasArrived(looks_); sendForLooks()) {
        std::vector<assets::Bundle> bundles = looks_.get();
        beforeChange();
        for (assets::Bundle& bundle : bundles) {
            const std::vector<assets::Weapon> weapons = std::exchange(bundle.weapons, {});
            addBombCases(weapons, gameOfCases_, bundle);
            content_.addBorrowed(std::move(bundle));
            wear(weapons);
        }
    }
}

}  // namespace oiw::server
