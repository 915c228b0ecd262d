#include "client/online/visit.h"

#include <algorithm>

#include "base/error.h"
#include "install/other_games.h"
#include "server/admin/roster.h"
#include "sim/tick_input.h"

namespace oiw::client {
namespace {

constexpr double longestAnswerSeconds = 60;

bool isMapZone(const net::SharedFile& file) {
    const std::string& path = file.path.text();
    return path.ends_with(".d3dbsp") || (path.ends_with(".ff") && !path.ends_with("_load.ff"));
}

}  // namespace

Visit::Visit(net::Address server, Visitor visitor, Company& company)
    : server_{server},
      visitor_{std::move(visitor)},
      company_{company},
      transport_{visitor_.key, net::Transport::Call{server, visitor_.local}} {
    company_.speak = [this](const net::Speech& speech) { tell(speech); };
}

void Visit::end(net::Parting why) {
    if (!parting_) parting_ = std::move(why);
    transport_.hangUp(channel_);
    transport_.flush();
}

void Visit::tell(const net::ClientTalk& talk) {
    transport_.send(channel_, net::Lane::Talk, net::encodeTalk(talk));
}

void Visit::sendCommands(base::ByteSpan packet) {
    transport_.send(channel_, net::Lane::Play, packet);
}

void Visit::enter(const sim::Level& level) {
    hasEntered_ = true;
    tell(net::Loaded{offer_->serial, sim::hashContent(level)});
}

server::MatchOptions Visit::matchOptions() const {
    const net::Parcel& map = offer_->map;
    const net::Parcel& mod = offer_->mod;
    const auto zone = std::ranges::find_if(map.files, isMapZone);
    server::MatchOptions options;
    options.map =
        zone != map.files.end() ? (visitor_.depot.folderOf(map) / zone->path.text()).string() : map.name;
    options.mod = mod.files.empty() ? mod.name : visitor_.depot.folderOf(mod).string();
    options.mode = offer_->mode;
    options.weapons = offer_->weapons;
    options.spareWeapons = offer_->spareWeapons;
    options.developer = offer_->developer ? 1 : 0;
    return options;
}

void Visit::hear(net::Offer offer) {
    if (offer.map.name.empty() || (offer.mod.name.empty() && !offer.mod.files.empty()))
        base::fail("it offers a map or a mod without a name");
    if (offer.usesInstall && !visitor_.depot.install) {
        return end(
            {net::Cause::Content,
             "This server plays with Call of Duty 4's own files, and no copy of that game was found here. "
             "Options, Game Folders chooses one."});
    }
    if (const auto other = install::OtherName::ofMap(offer.map.name);
        other && !install::OtherGames{}.has(*other->game)) {
        return end({net::Cause::Content,
                    fmt::format("This server is playing {}, a map of {}, and no copy of that game was found "
                                "here. Options, Game Folders chooses one.",
                                other->name, other->game->title)});
    }
    company_.serverName = server::uncoloured(offer.serverName);
    company_.maps = offer.maps;
    company_.pings = {};
    download_.emplace(offer, visitor_.depot, server_.isPrivate());
    offer_ = std::move(offer);
    ++offers_;
    hasEntered_ = false;
    mail_ = {};
}

void Visit::hear(net::Cargo cargo) {
    if (hasEntered_ && cargo.serial == offer_->serial) mail_.cargo.push_back(std::move(cargo));
}

void Visit::hear(net::GunNews news) {
    if (hasEntered_ && news.serial == offer_->serial) mail_.guns.push_back(std::move(news.gun));
}

void Visit::hear(net::GunRefusal refusal) {
    if (hasEntered_ && refusal.serial == offer_->serial) mail_.refusals.push_back(std::move(refusal));
}

void Visit::hear(const net::Pings& pings) {
    company_.pings = {};
    for (const auto& [slot, milliseconds] : pings.milliseconds) {
        if (slot < sim::maxPlayers) company_.pings[slot] = milliseconds;
    }
}

void Visit::take(net::Arrival& arrival) {
    using Kind = net::Arrival::Kind;
    if (arrival.kind == Kind::Closed) return end(std::move(arrival.why));
    if (arrival.kind == Kind::Opened) {
        channel_ = arrival.channel;
        return tell(net::Introduction{
            .name = net::cleanLine(sim::cleanName(visitor_.name), sim::maxNameBytes),
            .seats = visitor_.seats,
            .password = net::proofOfPassword(visitor_.password, transport_.factsOf(channel_).transcript)});
    }
    if (arrival.lane == net::Lane::Talk) {
        std::visit([this](auto&& talk) { this->hear(std::forward<decltype(talk)>(talk)); },
                   net::decodeServerTalk(arrival.bytes));
    } else if (arrival.lane == net::Lane::Play && hasEntered_) {
        mail_.frames.push_back(std::move(arrival.bytes));
    }
}

void Visit::fetch() {
    for (const net::Arrival& arrival : arrivals_) {
        if (arrival.lane != net::Lane::Bulk) continue;
        download_->take(arrival.bytes);
        sinceAnswer_ = {};
    }
    if (const auto request = download_->advance()) {
        tell(*request);
        sinceAnswer_ = {};
    }
}

void Visit::poll() {
    transport_.receive(arrivals_);
    try {
        for (net::Arrival& arrival : arrivals_) {
            if (!parting_) take(arrival);
        }
    } catch (const base::Error& error) {
        end({net::Cause::Other, fmt::format("The server does not follow the protocol: {}.", error.what())});
    }
    try {
        if (download_ && !parting_) fetch();
    } catch (const base::Error& error) {
        end({net::Cause::Content, fmt::format("The download failed: {}.", error.what())});
    }
    const bool awaits = !download_ || download_->awaitsServer();
    if (awaits && sinceAnswer_.seconds() > longestAnswerSeconds)
        end({net::Cause::Silence, "The server has stopped answering."});
}

}  // namespace oiw::client
