#include "server/admin/dedicated.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "server/admin/footprint.h"
#include "sim/rules.h"

namespace oiw::server {
namespace {

// To CoD4, "localhost" is every interface.
uint32_t hostToBind(const std::string& text) {
    if (text.empty() || base::equalsIgnoringCase(text, "localhost")) return net::Address::anyHost;
    const std::optional<uint32_t> host = net::parseHost(text);
    if (!host) base::fail("net_ip: '{}' is no IPv4 address such as 192.0.2.7", text);
    return *host;
}

net::Address metricsAddressOf(std::string_view text) {
    const size_t colon = text.find(':');
    const std::optional<uint32_t> host =
        colon == text.npos ? net::Address::loopbackHost : net::parseHost(text.substr(0, colon));
    const int port = base::parseInt(text.substr(colon + 1)).value_or(-1);
    if (!host || port < 0 || port > UINT16_MAX)
        base::fail("the metrics' address must be PORT or A.B.C.D:PORT, not '{}'", text);
    return {*host, static_cast<uint16_t>(port)};
}

void explainSettings(const DedicatedSettings& settings) {
    const auto namesMaster = [](const auto& variable) {
        return base::toLower(variable.first).starts_with("sv_master") && !variable.second.empty();
    };
    if (std::ranges::any_of(settings.match.variables, namesMaster))
        base::logWarning(
            "sv_master1 and its kin name the original game's masters, which are not told of this "
            "server; sv_masters names OpenIW3's");
    if (!settings.rcon.password.empty() && settings.rcon.password.size() < net::shortestRconPassword)
        base::logWarning("rcon_password has fewer than {} characters, so the remote console is off",
                         net::shortestRconPassword);
}

}  // namespace

Dedicated::Dedicated(const MatchOptions& match, install::SourceCompiler compileSource)
    : settings_{.match = match, .fill = {.bots = match.bots}},
      rotation_{settings_.match, jobs_, std::move(compileSource)} {
    keepHeapTight();
    addCommands();
}

Dedicated::~Dedicated() = default;

// Before the start, these only say what the first map is.
void Dedicated::addCommands() {
    base::Console& console = console_.console();
    console.addCommand("map", "NAME", "Starts a match on that map, in the mode of g_gametype",
                       [this](base::Arguments words) {
                           if (!match_) settings_.match.map = words[0];
                           if (match_) changeMap(words[0]);
                       });
    const auto restart = [this](base::Arguments) {
        if (match_) changeMap(std::string{settings_.match.map});
    };
    console.addCommand("map_restart", "", "Starts this map anew", restart);
    console.addCommand("fast_restart", "", "", restart);
    console.addCommand("map_rotate", "", "Goes on to the next map of sv_mapRotation",
                       [this](base::Arguments) {
                           if (match_) rotate();
                       });
    console.addCommand("maps", "", "Lists the maps that can be played", [this](base::Arguments) {
        for (const std::string& map : match_ ? match_->content().maps() : std::vector<std::string>{})
            base::printLine(map);
    });
    console.addCommand("serverinfo", "", "Prints what browsers are shown", [this](base::Arguments) {
        const net::Portrait portrait = match_ ? listing_->portray(*match_) : net::Portrait{};
        for (const auto& [key, value] : portrait.status.settings.pairs())
            base::printLine(fmt::format("{:<22} {}", key, value));
    });
    console.addCommand("heartbeat", "", "Announces the server to its masters again", [this](base::Arguments) {
        if (listing_) listing_->hurry();
    });
    const auto quit = [this](base::Arguments) { quits_ = true; };
    console.addCommand("quit", "", "Lets the players go, and stops the server", quit);
    console.addCommand("killserver", "", "", quit);
}

HostHooks Dedicated::hooks() {
    const auto named = [](const Peer& peer) {
        return fmt::format("\"{}\" ({}, {})", listedName(peer.name, false), peer.identity.guid(),
                           peer.address.text());
    };
    return {
        .admit = [this](const Peer& peer) { return moderation_->admit(peer); },
        .joined = [named](const Peer& peer) { base::logInfo("joined: {}", named(peer)); },
        .left =
            [this, named](const Peer& peer, const net::Parting& why) {
                base::logInfo("left: {}: {}", named(peer), net::fieldText(why.reason, 200));
                log_->leave(peer.identity.guid());
            },
        .chat =
            [this](const Peer& peer, sim::Slot speaker, bool teamOnly, std::string_view text) {
                base::logInfo("{}: \"{}\": {}", teamOnly ? "sayteam" : "say", listedName(peer.name, false),
                              net::fieldText(text, 512));
                log_->chat(speaker, teamOnly, text);
            },
        .voted = [this](const net::Motion& motion) { motion_ = motion; },
        .connectionless =
            [this](const net::Address& from, std::string_view text) {
                constexpr size_t mostCallsInTick = 256;
                if (!base::equalsIgnoringCase(text.substr(0, 4), "rcon")) return listing_->hear(from, text);
                if (remoteCalls_.size() < mostCallsInTick)
                    remoteCalls_.emplace_back(from, net::writeConnectionless(text));
            },
    };
}

void Dedicated::openPorts() {
    // A fleet's server must have the port that it was given, or none.
    const bool hasPort = settings_.port >= 0;
    settings_.host.address = {hostToBind(settings_.bind),
                              hasPort ? static_cast<uint16_t>(settings_.port) : net::gamePort};
    settings_.host.furtherPorts = hasPort ? 0 : net::gamePorts - 1;
    settings_.host.keyFile = base::settingsFolder() / "server.key";
    host_.emplace(settings_.host, hooks());
    if (!settings_.metrics.empty())
        pages_.emplace(metricsAddressOf(settings_.metrics),
                       [this](std::string_view path) { return page(path); });
}

void Dedicated::start() {
    std::string_view mod = settings_.gameFolder;
    if (base::equalsIgnoringCase(mod.substr(0, 4), "mods") && mod.find_first_of("/\\") == 4)
        mod.remove_prefix(5);
    if (settings_.match.mod.empty()) settings_.match.mod = mod;
    explainSettings(settings_);
    openPorts();
    listing_.emplace(*host_, settings_.host, settings_.listing);
    moderation_.emplace(*host_, match_, settings_.moderation);
    rcon_.emplace(settings_.rcon, senderOf(*host_), [this](net::Address from, std::string_view text) {
        return console_.runRemote(from, text);
    });
    log_.emplace(settings_.gameLog.empty() ? base::Path{} : base::settingsFolder() / settings_.gameLog);
    const base::Stopwatch stopwatch;
    countBots();
    beginMatch(rotation_.loadFirst(), stopwatch);
    moderation_->addCommands(console_.console());
    console_.onFacts([this] { return listing_->portray(*match_).status.settings; });
}

int Dedicated::people() const {
    return match_ ? peopleIn(match_->server().snapshot(), host_->peers()) : 0;
}

void Dedicated::countBots() {
    settings_.match.bots = wantedBots_ = settings_.fill.wanted(people(), settings_.host.maxPlayers);
}

void Dedicated::endMatch() {
    log_->endMap(match_->server().snapshot().match.ended());
    try {
        match_->server().finishReplay();
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
    }
    match_.reset();
    releaseFreeMemory();
}

// The old match goes first, since two at once would double the memory that the process needs.
void Dedicated::rotate() {
    const base::Stopwatch stopwatch;
    countBots();
    endMatch();
    beginMatch(rotation_.loadNext(), stopwatch);
}

// What is not on the list of maps may be a slip of the finger, which must not end the match.
void Dedicated::changeMap(const std::string& map, std::optional<sim::Mode> mode) {
    const base::Stopwatch stopwatch;
    countBots();
    if (map == settings_.match.map || std::ranges::count(match_->content().maps(), base::toLower(map)) != 0)
        endMatch();
    std::unique_ptr<HostedMatch> next;
    try {
        next = rotation_.load(map, mode);
    } catch (const base::Error&) {
        if (!match_) beginMatch(rotation_.loadNext(), stopwatch);
        throw;
    }
    if (match_) endMatch();
    beginMatch(std::move(next), stopwatch);
}

void Dedicated::beginMatch(std::unique_ptr<HostedMatch> match, const base::Stopwatch& stopwatch) {
    if (!match) throw Stranded{"no map loads any more, so the server stops"};
    match_ = std::move(match);
    applyGameDefaults(console_.console(), match_->content().library());
    host_->setMatch(*match_);
    listing_->advance(*match_, now_);
    log_->beginMap(listing_->portray(*match_).status.settings.text());
    releaseFreeMemory();
    loadSeconds_ = stopwatch.seconds();
    base::logInfo("playing {} on {}, loaded in {:.0f} ms", sim::rulesOf(match_->level().mode).name(),
                  match_->content().mapName(), loadSeconds_ * 1000);
}

void Dedicated::carryOut(const net::Motion& motion) {
    const std::string map = motion.map.empty() ? settings_.match.map : motion.map;
    try {
        if (motion.kind == net::Motion::Kind::NextMap) {
            rotate();
        } else if (motion.kind != net::Motion::Kind::Kick) {
            changeMap(map, motion.mode);
        }
    } catch (const base::Error& error) {
        base::logWarning("the vote is void: {}", error.what());
        host_->say("That map cannot be played here.");
    }
}

void Dedicated::tick(double now) {
    constexpr int ticksBetweenCounts = 8;
    const base::Stopwatch stopwatch;
    now_ = now;
    log_->setTime(now);
    listing_->advance(*match_, now);
    host_->receive();
    Server& server = match_->server();
    server.tick();
    host_->send();
    log_->observe(server.snapshot(), match_->level(), [this](sim::Slot slot) {
        const std::optional<Peer> peer = host_->peerOf(slot);
        return peer ? peer->identity.guid() : std::string{noGuid};
    });
    if (tickTimes_.count % ticksBetweenCounts == 0) countBots();
    keepBots(server, wantedBots_, jobs_);
    tickTimes_.add(stopwatch.seconds());

    const sim::MatchState& state = server.snapshot().match;
    if (state.ended() && state.restartInMs <= sim::tickMs) rotate();
    if (const auto motion = std::exchange(motion_, std::nullopt)) carryOut(*motion);
    for (const auto& [from, bytes] : std::exchange(remoteCalls_, {})) rcon_->hear({from, bytes}, now);
    if (pages_) pages_->serve();
}

void Dedicated::stop() {
    listing_->leaveMasters();
    log_->endMap(false);
    host_->close("The server has been shut down.");
    match_->server().finishReplay();
}

std::optional<net::Address> Dedicated::metricsAddress() const {
    return pages_ ? std::optional{pages_->address()} : std::nullopt;
}

}  // namespace oiw::server
