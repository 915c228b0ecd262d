#include "server/server.h"

#include <algorithm>

#include "base/error.h"
#include "base/log.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "bots/bots.h"
#include "bots/level_mesh.h"
#include "bots/placement.h"
#include "bots/reach.h"
#include "install/other_games.h"
#include "server/armoury.h"
#include "server/bot_watch.h"
#include "server/gun_words.h"
#include "server/local_line.h"
#include "server/schooling.h"
#include "server/sides.h"
#include "sim/class_equipment.h"
#include "sim/rules.h"
#include "sim/scripts/screenplay.h"

namespace oiw::server {
namespace {

// A match wants this many more spawn points than it has bots, so that there is a choice.
constexpr size_t spareSpawns = 4;

bool hasSpawns(const sim::Level& level) {
    return !level.spawns.empty() || (!level.layout.starts[0].empty() && !level.layout.starts[1].empty());
}

// A configuration made for CoD4 also holds passwords and a player's own settings, which neither a script nor
// a replay may have. A script may put a name together, so its start is enough.
bool isForScripts(std::string_view name, const script::Program& program) {
    constexpr size_t shortestStart = 3;
    constexpr std::array personal{"cl_", "cg_", "r_", "snd_", "net_", "fs_", "com_", "ui_", "sv_auth"};
    constexpr std::array secret{"pass", "rcon", "key", "token", "secret", "guid"};
    if (std::ranges::any_of(personal, [&](const char* start) { return name.starts_with(start); }) ||
        std::ranges::any_of(secret,
                            [&](const char* word) { return name.find(word) != std::string_view::npos; }))
        return false;
    return std::ranges::any_of(program.literals(), [&](const std::string& literal) {
        return literal.size() >= std::min(shortestStart, name.size()) &&
               base::equalsIgnoringCase(name.substr(0, literal.size()), literal);
    });
}

bool isNameInUse(const std::string& name, const sim::Snapshot& snapshot, const sim::TickInput& input) {
    return std::ranges::count(snapshot.players, name, &sim::PlayerView::name) != 0 ||
           std::ranges::count(input.joins, name, &sim::Join::name) != 0;
}

}  // namespace

struct Server::Computer {
    Computer(const sim::Level& level, nav::Mesh built, const MatchOptions& options, base::Jobs& jobs,
             const base::Path& cacheFolder)
        : mesh{std::move(built)},
          bots{level, mesh, options.seed,
               schoolingFor(options, level.screenplay->mapName, jobs, cacheFolder)},
          watch{options, level} {}

    nav::Mesh mesh;
    bots::Bots bots;
    BotWatch watch;
};

Server::Server(const sim::Level& level, const MatchOptions& options, base::Jobs& jobs,
               const base::Path& cacheFolder)
    : options_{options}, cacheFolder_{cacheFolder}, world_{level, options.seed} {
    snapshot_.reserve();
    input_.commands.reserve(sim::maxPlayers * maxSavedCommands);
    if (const auto words = base::words(options.startingClass); !words.empty())
        startingClass_ = parseClass(words, level);
    if (options.bots == 0 && hasSpawns(level) && !bots::needsLayout(level)) return;
    nav::Mesh mesh = bots::meshOf(level, jobs, cacheFolder);
    input_.addedSpawns = bots::missingSpawns(level, mesh, static_cast<size_t>(options.bots) + spareSpawns);
    if (!hasSpawns(level) && input_.addedSpawns.empty())
        base::fail("{}: the map has no spawn point, and no floor to put one on", options.map);
    if (bots::needsLayout(level)) {
        const std::string_view title = sim::rulesOf(level.mode).title();
        input_.layout = bots::placeLayout(level, mesh);
        if (!input_.layout)
            base::fail("{}: the map has no {} objectives, and too little floor to place them on", options.map,
                       title);
        base::logInfo(
            "{}: the map lacks spawns or objectives for {}, so they were placed from its navigation mesh",
            options.map, title);
    }
    for (const std::string& fault : bots::checkReach(level, layout(), mesh).faults)
        base::logInfo("{}: bots have {}", options.map, fault);

    if (options.bots > 0)
        computer_ = std::make_unique<Computer>(level, std::move(mesh), options, jobs, cacheFolder);
}

Server::~Server() = default;

void Server::connect(net::Link& link) {
    connect(std::make_shared<LocalLine>(link, *world_.level));
}

void Server::connect(std::shared_ptr<Line> line) {
    clients_.emplace_back(std::move(line));
}

std::string Server::describeBot(sim::Slot slot) const {
    return computer_ ? computer_->bots.describe(slot) : std::string{};
}

const bots::Bots* Server::computerPlayers() const {
    return computer_ ? &computer_->bots : nullptr;
}

std::vector<sim::Slot> Server::freeSlots() const {
    std::vector<sim::Slot> slots;
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        const auto takesIt = [&](const sim::Join& join) { return join.slot == slot; };
        if (!world_.players[slot].present && std::none_of(input_.joins.begin(), input_.joins.end(), takesIt))
            slots.push_back(slot);
    }
    return slots;
}

void Server::join(sim::Slot slot, const std::string& name, bool spectator) {
    input_.joins.push_back({.slot = slot, .name = name, .loadout = startingClass_, .spectator = spectator});
}

// Whoever joins a party in the middle of a match looks on until they have chosen a side.
void Server::reseat(RemoteClient& client) {
    client.reseat(input_, [this](const net::Member& member) {
        const std::vector<sim::Slot> slots = freeSlots();
        if (slots.empty()) return sim::nobody;
        join(slots[0], member.name, true);
        return slots[0];
    });
}

void Server::greet(RemoteClient& client, const net::Hello& hello) {
    std::vector<sim::Slot> slots = freeSlots();
    if (hello.protocol != net::protocolVersion) {
        client.refuse(
            fmt::format("it speaks protocol {}, and this game {}", net::protocolVersion, hello.protocol));
    } else if (hello.names.empty()) {
        client.refuse("no player asked to join");
    } else if (hello.names.size() > std::min(slots.size(), client.mostPlayers())) {
        client.refuse("the match is full");
    } else {
        slots.resize(hello.names.size());
        for (size_t player = 0; player < slots.size(); ++player)
            join(slots[player], hello.names[player], options_.spectate || client.isRemote());
        client.admit(slots);
    }
}

void Server::hearClients() {
    for (RemoteClient& client : clients_) {
        if (!client.dropped()) {
            if (const auto hello = client.receive()) greet(client, *hello);
            if (client.wantsSeating() && !client.dropped()) reseat(client);
        }
        if (client.dropped()) {
            input_.leaves.insert(input_.leaves.end(), client.slots().begin(), client.slots().end());
        } else {
            client.takeInput(input_, snapshot_.timeMs());
        }
    }
    std::erase_if(clients_, [](const RemoteClient& client) { return client.dropped(); });
}

// A replay has all its guns from the start, so a class that names a place before it is filled must not enter.
void Server::vetChoices() {
    if (armoury_ == nullptr) return;
    const sim::Level& level = *world_.level;
    std::erase_if(input_.classChoices, [&](const auto& choice) {
        const sim::WeaponId equipment = choice.loadout.equipment;
        return !sim::faultOf(choice.loadout, level.weapons).empty() ||
               (equipment != sim::noWeapon && !sim::isClassEquipment(level.weapons[equipment]));
    });
    const auto vetCard = [&](sim::Card& card) {
        const std::string_view space = sim::gameOfCharacter(level.arsenal.characters, card.character);
        const auto isTheirs = [&](const install::Game* game) { return install::namespaceOf(*game) == space; };
        if (!space.empty() && std::ranges::none_of(armoury_->allowed(), isTheirs)) card.character = 0;
    };
    for (auto& introduction : input_.introductions) vetCard(introduction.card);
}

std::string Server::freeBotName() const {
    const auto isTaken = [this](const std::string& name) {
        return isNameInUse(name, snapshot_, input_) ||
               std::ranges::count(options_.listedBots, name, &ListedBot::name) != 0;
    };
    size_t index = 0;
    while (isTaken(bots::botName(index))) ++index;
    return bots::botName(index);
}

void Server::joinBot(sim::Slot slot, const std::string& name, std::optional<sim::Team> team) {
    input_.joins.push_back({.slot = slot, .name = name, .bot = true, .team = team});
    spreadPeople(world_, input_);
    sim::Join& join = input_.joins.back();
    const auto isFellow = [&](const auto& other) { return other.bot && other.team == join.team; };
    const auto fellows = std::ranges::count_if(snapshot_.players, isFellow) +
                         std::ranges::count_if(input_.joins, isFellow) - 1;
    join.loadout =
        computer_->bots.addMixed(slot, options_.skill, options_.skillSpread, static_cast<size_t>(fellows));
}

void Server::addBot(base::Jobs& jobs) {
    const std::vector<sim::Slot> slots = freeSlots();
    if (slots.empty()) return;
    const sim::Level& level = *world_.level;
    if (!computer_)
        computer_ = std::make_unique<Computer>(level, bots::meshOf(level, jobs, cacheFolder_), options_, jobs,
                                               cacheFolder_);
    joinBot(slots[0], freeBotName(), std::nullopt);
}

void Server::removeBot(sim::Slot slot) {
    if (!computer_ || slot >= sim::maxPlayers || !world_.players[slot].bot) return;
    computer_->bots.remove(slot);
    input_.leaves.push_back(slot);
}

void Server::addBots() {
    const std::vector<sim::Slot> slots = freeSlots();
    for (size_t index = 0; index < std::min(slots.size(), static_cast<size_t>(options_.bots)); ++index) {
        if (index < options_.listedBots.size()) {
            const auto& [name, team] = options_.listedBots[index];
            joinBot(slots[index], isNameInUse(name, snapshot_, input_) ? freeBotName() : name, team);
        } else {
            joinBot(slots[index], freeBotName(), std::nullopt);
        }
    }
}

void Server::passVariables() {
    constexpr size_t mostInTick = 1024;
    for (; variablesPassed_ < options_.variables.size() && input_.variables.size() < mostInTick;
         ++variablesPassed_) {
        const auto& [name, value] = options_.variables[variablesPassed_];
        if (std::max(name.size(), value.size()) <= sim::maxVariableBytes &&
            isForScripts(base::toLower(name), world_.level->screenplay->program))
            input_.variables.push_back({name, value});
    }
}

void Server::tick(sim::TickInput recorded) {
    input_ = std::move(recorded);
    advance({});
}

void Server::show(const sim::Snapshot& recorded, uint64_t hash) {
    snapshot_ = recorded;
    shownHash_ = hash;
    statistics_.observe({}, snapshot_, 0);
}

void Server::tick() {
    const base::Stopwatch stopwatch;
    hearClients();
    if (world_.tick == 0 || options_.limits() != world_.match.limits) input_.limits = options_.limits();
    if (options_.tuning != world_.askedTuning) input_.tuning = options_.tuning;
    passVariables();
    if (computer_) {
        if (world_.tick == 0) addBots();
        computer_->bots.introduce(snapshot_, input_.introductions);
        computer_->watch.observe(*world_.level, snapshot_, computer_->bots);
        computer_->bots.think(snapshot_, input_.commands);
    }
    spreadPeople(world_, input_);
    vetChoices();
    advance(stopwatch);
}

void Server::advance(const base::Stopwatch& stopwatch) {
    sim::step(world_, input_, snapshot_);
    scriptErrors_.take(sim::scriptLogOf(world_), world_.level->screenplay->mapName);
    if (replay_) record();
    if (!clients_.empty()) history_.add(snapshot_);
    for (RemoteClient& client : clients_) client.send(snapshot_, history_);
    statistics_.observe(input_, snapshot_, stopwatch.seconds() * 1e6);

    // Only the list that every tick fills keeps its memory.
    input_.commands.clear();
    input_ = {.commands = std::move(input_.commands)};
}

}  // namespace oiw::server
