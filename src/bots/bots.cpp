#include "bots/bots.h"

#include "bots/mind.h"

namespace oiw::bots {

namespace {

// Those that are fought with as the default one is: automatic, and without a scope, silencer or launcher.
std::vector<uint16_t> plainGunsOf(const sim::Level& level) {
    constexpr float narrowestSights = 45;
    std::vector<uint16_t> guns{0};
    for (size_t index = 1; index < level.weapons.size(); ++index) {
        const assets::Weapon& gun = level.weapons[index];
        if (gun.fireType == assets::FireType::FullAuto && gun.adsZoomFov >= narrowestSights &&
            !gun.silenced && gun.altWeapon.empty() && !gun.killIcon.empty())
            guns.push_back(static_cast<uint16_t>(index));
    }
    return guns;
}

}  // namespace

struct Bots::Roster {
    struct Bot {
        Traits traits;
        base::Random random;
        uint16_t gun = 0;
        uint8_t epoch = 0;
        std::optional<Mind> mind;  // made anew for each epoch: a spawn, a death, a teleport
    };

    Roster(const sim::Level& playedOn, const nav::Mesh& mesh, uint64_t seed)
        : level{playedOn}, navigator{mesh}, seeds{base::Random{seed}.next()} {}

    const sim::Level& level;
    nav::Navigator navigator;
    base::Random seeds;
    std::array<std::optional<Bot>, sim::maxPlayers> bots;
};

Bots::Bots(const sim::Level& level, const nav::Mesh& mesh, uint64_t seed)
    : roster_{std::make_unique<Roster>(level, mesh, seed)} {}

Bots::~Bots() = default;

void Bots::add(sim::Slot slot, float skill) {
    OIW_ASSERT(slot < sim::maxPlayers);
    const uint64_t seed = roster_->seeds.next();
    const std::vector<uint16_t> guns = plainGunsOf(roster_->level);
    roster_->bots[slot] = Roster::Bot{traitsFor(skill), {seed}, guns[seed % guns.size()]};
}

void Bots::remove(sim::Slot slot) {
    if (slot < sim::maxPlayers) roster_->bots[slot].reset();
}

void Bots::arm(const sim::Snapshot& full, std::vector<sim::Give>& out) const {
    for (const sim::PlayerView& player : full.players) {
        const auto& bot = roster_->bots[player.slot];
        if (bot && player.alive && player.weapon != bot->gun) out.push_back({player.slot, bot->gun});
    }
}

void Bots::think(const sim::Snapshot& full, std::vector<sim::PlayerCommand>& out) {
    for (const sim::OwnView& own : full.own) {
        auto& bot = roster_->bots[own.slot];
        const sim::PlayerView* self = bot ? full.player(own.slot) : nullptr;
        if (self == nullptr) continue;

        const Situation now{roster_->level,     full,       *self, own.state, bot->traits,
                            roster_->navigator, bot->random};
        if (!bot->mind || bot->epoch != own.state.epoch) bot->mind.emplace(now);
        bot->epoch = own.state.epoch;
        sim::UserCmd command = bot->mind->act(now);
        command.number = own.lastCommand + 1;
        command.viewTimeMs = full.timeMs();
        command.epoch = own.state.epoch;
        out.push_back({own.slot, command});
    }
}

}  // namespace oiw::bots
