// The part of a sitting that is spent on somebody else's server.
#include "base/error.h"
#include "client/live_match.h"
#include "client/sitting.h"

namespace oiw::client {

Sitting::Match Sitting::joinServer() {
    const auto wait = [this](std::string_view title, std::string_view step, float share) {
        shell_->showConnecting(title, step, share);
        base::sleepSeconds(sim::tickSeconds);
        return loop_.keepsWaiting();
    };
    const auto load = [this](const net::Offer& offer, const server::MatchOptions& options) {
        shell_->endLoading();
        // The loading screen tells of the match's options.
        server::MatchOptions own = std::exchange(options_.match, {.map = offer.map.name, .mode = offer.mode});
        try {
            Match match = loadInView([&](const base::Progress& progress) {
                return std::make_unique<server::HostedMatch>(
                    server::HostedMatch::Elsewhere{offer.usesInstall}, options, needs_.jobs, progress);
            });
            options_.match = std::move(own);
            return match;
        } catch (const base::Error&) {
            options_.match = std::move(own);
            throw;
        }
    };
    Match match = online_.join({wait, load, party_.names()});
    if (!match) shell_->endLoading();
    return match;
}

// With --connect and no window, nobody could read a message or try again.
void Sitting::explain(const std::optional<net::Parting>& parting) {
    if (!parting) return;
    if (needs_.window == nullptr && needs_.launch.server) throw base::Error{parting->reason};
    base::logWarning("{}", parting->reason);
    shell_->showMessage(parting->reason,
                        parting->cause == net::Cause::Password ? "oiw_password" : "oiw_message");
}

Sitting::Match Sitting::visit(server::HostedMatch& match) {
    std::unique_ptr<RemoteMatch> link = online_.takeLink();
    gauge_ = &link->gauge();
    LiveMatch live{std::move(link), options_};
    Connection& connection = live.connection();
    carryWishesTo(connection);
    for (size_t player = 0; player < connection.players(); ++player) {
        net::Wishes& wishes = connection.wishes(player);
        if (!wishes.team && !party_.seats()[player]->choosesClass && !options_.match.spectate)
            wishes.askFor(sim::Allegiance::Any);
    }
    live.showPings(online_.company()->pings);

    Match next;
    present(match, live, &connection, [&] {
        if (!online_.isAsked()) next = joinServer();
        return false;
    });
    gauge_ = nullptr;
    keepWishesOf(connection);
    return next;
}

}  // namespace oiw::client
