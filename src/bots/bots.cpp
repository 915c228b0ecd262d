#include "bots/bots.h"

#include "bots/cards.h"
#include "bots/mind.h"
#include "bots/skill_mix.h"
#include "bots/taste.h"
#include "bots/thickets.h"
#include "sim/rules.h"
#include "sim/scripts/screenplay.h"

namespace oiw::bots {

namespace {

constexpr Persona plainPersona;

}  // namespace

struct Bots::Roster {
    struct Bot {
        Traits traits;
        base::Random random;
        base::Random quirks;  // how it differs from a profile
        Persona persona;
        Habits habits;
        uint8_t epoch = 0;
        std::optional<Mind> mind;  // made anew for each epoch: a spawn, a death, a teleport
        sim::Card card;
        std::array<sim::CharacterId, 2> characters{};  // for each side
    };

    Roster(const sim::Level& playedOn, const nav::Mesh& mesh, uint64_t seed, Schooling taught)
        : level{playedOn},
          schooling{std::move(taught)},
          navigator{mesh},
          seeds{base::Random{seed}.next()},
          cast{
              pickCast(level.arsenal.characters, {~seed}, level.screenplay ? level.screenplay->mapName : "")},
          ground{level, mesh, schooling.lore},
          commons{ground, foliageOf(level.thickets), sim::rulesOf(level.mode).facts().hasTeams} {
        for (Squad& squad : commons.squads) squad.whim = static_cast<uint32_t>(seeds.next());
    }

    const sim::Level& level;
    Schooling schooling;
    nav::Navigator navigator;
    base::Random seeds;
    std::vector<sim::Character> cast;
    Ground ground;
    Commons commons;
    sim::Shifts shifts;
    std::array<std::optional<Bot>, sim::maxPlayers> bots;
};

Bots::Bots(const sim::Level& level, const nav::Mesh& mesh, uint64_t seed, Schooling schooling)
    : roster_{std::make_unique<Roster>(level, mesh, seed, std::move(schooling))} {}

Bots::~Bots() = default;

sim::Loadout Bots::add(sim::Slot slot, float skill) {
    OIW_ASSERT(slot < sim::maxPlayers);
    const uint64_t seed = roster_->seeds.next();
    const base::Random quirks{seed / 2};
    const Traits traits = traitsFor(skill, roster_->schooling.profile, quirks);
    const Persona persona = dealPersona({seed / 3});
    Roster::Bot& bot = roster_->bots[slot].emplace(Roster::Bot{traits, {seed}, quirks, persona});
    bot.card = inventCard(skill, {seed + 1});
    for (const sim::Team side : {sim::Team::Allies, sim::Team::Axis})
        bot.characters[indexOf(side)] = pickCharacter(roster_->cast, side, {seed + 2});
    return classToTaste(roster_->level, traits.fitted ? Style::Rifleman : persona.style, traits.skill,
                        {~seed});
}

sim::Loadout Bots::addMixed(sim::Slot slot, float level, float spread, size_t place) {
    constexpr float spreadOfProfile = 0.04F;
    if (!roster_->schooling.profile.empty()) spread = std::min(spread, spreadOfProfile);
    return add(slot, dealSkill(level, spread, place, roster_->commons.squads[0].whim));
}

void Bots::remove(sim::Slot slot) {
    if (slot < sim::maxPlayers) roster_->bots[slot].reset();
}

void Bots::retune(const Profile& profile) {
    roster_->schooling.profile = profile;
    for (auto& bot : roster_->bots) {
        if (bot) bot->traits = traitsFor(bot->traits.skill, profile, bot->quirks);
    }
}

std::string Bots::describe(sim::Slot slot) const {
    if (slot >= sim::maxPlayers) return {};
    const auto& bot = roster_->bots[slot];
    if (!bot || !bot->mind) return {};
    return fmt::format("{} of skill {:.2f}: {}", (bot->traits.fitted ? plainPersona : bot->persona).title,
                       bot->traits.skill, bot->mind->describe());
}

std::optional<float> Bots::skillOf(sim::Slot slot) const {
    if (slot >= sim::maxPlayers) return std::nullopt;
    const auto& bot = roster_->bots[slot];
    return bot ? std::optional{bot->traits.skill} : std::nullopt;
}

std::span<const Vec3> Bots::routeOf(sim::Slot slot) const {
    if (slot >= sim::maxPlayers) return {};
    const auto& bot = roster_->bots[slot];
    return bot && bot->mind ? bot->mind->route() : std::span<const Vec3>{};
}

const Ground& Bots::ground() const {
    return roster_->ground;
}

void Bots::introduce(const sim::Snapshot& full, std::vector<sim::Introduction>& out) {
    for (const sim::PlayerView& player : full.players) {
        auto& bot = roster_->bots[player.slot];
        if (!bot || !player.bot) continue;
        bot->card.character = bot->characters[indexOf(player.team)];
        if (bot->card != player.card) out.push_back({.slot = player.slot, .card = bot->card});
    }
}

void Bots::think(const sim::Snapshot& full, std::vector<sim::PlayerCommand>& out) {
    roster_->shifts.gather({roster_->level.set, full.staging}, full.staging.nowMs);
    Commons& commons = roster_->commons;
    commons.players.fill(nullptr);
    for (const sim::PlayerView& player : full.players) commons.players[player.slot] = &player;
    commons.searchesLeft = 2 + static_cast<int>(full.players.size()) / 32;
    for (const sim::OwnView& own : full.own) {
        auto& bot = roster_->bots[own.slot];
        const sim::PlayerView* self = bot ? commons.players[own.slot] : nullptr;
        if (self == nullptr) continue;

        const Situation now{roster_->level,
                            full,
                            *self,
                            own,
                            own.state,
                            bot->traits,
                            roster_->navigator,
                            bot->random,
                            roster_->shifts.over(roster_->level.collision),
                            roster_->schooling,
                            bot->traits.fitted ? plainPersona : bot->persona,
                            bot->habits,
                            commons};
        if (!bot->mind || bot->epoch != own.state.epoch) {
            bot->mind.emplace(now);
            for (Squad& squad : commons.squads) squad.claims[own.slot] = {};
        }
        bot->epoch = own.state.epoch;
        sim::UserCmd command = bot->mind->act(now);
        command.number = own.lastCommand + 1;
        command.viewTimeMs = full.timeMs();
        command.epoch = own.state.epoch;
        out.push_back({own.slot, command});
    }
}

}  // namespace oiw::bots
