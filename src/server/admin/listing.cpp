#include "server/admin/listing.h"

#include "base/console.h"
#include "base/log.h"
#include "install/other_games.h"
#include "net/messages.h"
#include "server/admin/roster.h"
#include "server/allowed_games.h"
#include "server/hosted_match.h"
#include "sim/rules.h"

namespace oiw::server {
namespace {

// With these, an `infoResponse` stays within net::paddedQueryBytes.
constexpr size_t longestHostName = 96;
constexpr size_t longestListedFolder = 56;

// What CoD4 says in `hw`, by which its browser tells the two apart.
constexpr int dedicatedHardware = 2;
constexpr int listeningHardware = 6;

// Its folder's name alone, since the path is nobody's business.
std::string listedMod(const std::string& mod) {
    const base::Path path = base::Path{mod}.lexically_normal();
    const base::Path name = path.has_filename() ? path.filename() : path.parent_path().filename();
    if (install::OtherName::ofAsset(mod)) return "";
    return mod.empty() ? "" : "mods/" + net::fieldText(name.string(), longestListedFolder);
}

}  // namespace

void addSettings(base::Console& console, ListingSettings& settings) {
    console.addSetting("sv_masters", settings.masters,
                       "The master servers to be listed by, each HOST or HOST:PORT; none by default");
    console.addSetting("sv_queryRate", settings.queryKibPerSecond, 0, 4096,
                       "The KiB a second for replies that are longer than their queries");
}

net::SendDatagram senderOf(Host& host) {
    constexpr size_t markBytes = 4;
    return [&host](net::Address to, std::string_view bytes) {
        host.sendConnectionless(to, bytes.substr(markBytes));
    };
}

Listing::Listing(Host& host, const HostSettings& hostSettings, const ListingSettings& settings)
    : host_{host}, hostSettings_{hostSettings}, settings_{settings}, responder_{senderOf(host), [this] {
                                                                                    return portray(*match_);
                                                                                }} {}

void Listing::advance(const HostedMatch& match, double now) {
    match_ = &match;
    now_ = now;
    responder_.limitAmplifying(settings_.queryKibPerSecond * 1024.0);
    if (masters_ != settings_.masters) {
        masters_ = settings_.masters;
        try {
            responder_.heartbeats().setMasters(net::parseMasters(masters_));
        } catch (const base::Error& error) {
            base::logWarning("sv_masters: {}", error.what());
        }
    }
    if (!masters_.empty() && now - checked_ >= 1) {
        checked_ = now;
        const int people = peopleIn(match.server().snapshot(), host_.peers());
        const std::pair emptyAndFull{people == 0, people >= hostSettings_.maxPlayers};
        if (std::exchange(emptyAndFull_, emptyAndFull) != emptyAndFull) hurry();
    }
    responder_.heartbeats().advance(now);
}

void Listing::hear(const net::Address& from, std::string_view text) {
    if (match_ != nullptr) responder_.hear({from, net::writeConnectionless(text)}, now_);
}

net::Portrait Listing::portray(const HostedMatch& match) const {
    const sim::Snapshot& full = match.server().snapshot();
    const MatchOptions& options = match.server().options();
    const std::vector<Peer> peers = host_.peers();
    const int people = peopleIn(full, peers);
    const std::string name = net::fieldText(hostSettings_.name, longestHostName);
    const std::string_view mode = sim::rulesOf(match.level().mode).name();
    const std::string mod = listedMod(options.mod);

    net::InfoString both;
    both.set("protocol", net::queryProtocol);
    both.set(net::gameProtocolKey, static_cast<int>(net::protocolVersion));
    both.set("mapname", net::fieldText(match.content().mapName(), longestListedFolder));
    both.set("sv_maxclients", hostSettings_.maxPlayers);
    both.set("bots", static_cast<int>(std::ranges::count(full.players, true, &sim::PlayerView::bot)));
    both.set("g_humanplayers", people);
    both.set("pswrd", hostSettings_.password.empty() ? 0 : 1);
    both.set("mod", mod.empty() ? 0 : 1);

    net::Portrait portrait{both, {both}};
    net::InfoString& info = portrait.info;
    info.set("hostname", name);
    // Bots give way, so they take no place from anyone who asks.
    info.set("clients", people);
    info.set("gametype", mode);
    info.set("game", mod);
    info.set("pure", 1);
    info.set("ff", static_cast<int>(sim::friendlyFire(options.tuning)));
    info.set("kc", sim::allowsKillcam(options.tuning) ? 1 : 0);
    info.set("hc", options.tuning.hardcore != 0 ? 1 : 0);
    info.set("hw", settings_.isDedicated ? dedicatedHardware : listeningHardware);
    info.set("voice", 0);
    info.set("pb", 0);

    net::InfoString& rules = portrait.status.settings;
    rules.set("sv_hostname", name);
    rules.set("g_gametype", mode);
    rules.set("gamename", "OpenIW3");
    rules.set("shortversion", OPENIW3_VERSION);
    rules.set("fs_game", mod);
    rules.set("sv_pure", 1);
    rules.set("scr_hardcore", info.get("hc"));
    rules.set("scr_team_fftype", info.get("ff"));
    rules.set("scr_game_allowkillcam", info.get("kc"));
    rules.set("sv_otherGames", spellGames(match.armoury().allowed()));
    rules.set("otherGuns", spellGames(match.armoury().stocked()));
    for (const auto& [key, value] : settings_.published.pairs()) {
        if (rules.get(key).empty()) rules.set(key, value);
    }
    for (const Attendee& attendee : rosterOf(full, peers))
        portrait.status.players.push_back({attendee.score, attendee.pingMs, attendee.name});
    return portrait;
}

}  // namespace oiw::server
