#include "client/online/online.h"

#include "base/error.h"
#include "client/online/chat_box.h"
#include "client/online/net_graph.h"
#include "client/online/vote_desk.h"

namespace oiw::client {
namespace {

std::string describeDownload(const Download& download, double seconds) {
    if (!download.hasFetched()) return "Checking the map's files";
    const double done = static_cast<double>(download.bytesDone()) / 1e6;
    return fmt::format("Downloading: {:.1f} of {:.1f} MB, for {} s", done,
                       static_cast<double>(download.bytesInAll()) / 1e6, static_cast<int>(seconds));
}

}  // namespace

Online::Online(GameOptions& options, Script& script, base::Path folder)
    : options_{options}, script_{script}, folder_{std::move(folder)} {}

void Online::addCommands(base::Console& console) {
    console.addCommand("connect", "HOST[:PORT] [PASSWORD]", "Joins that server",
                       [this](base::Arguments arguments) {
                           ask(net::parseEndpoint(arguments[0], net::gamePort));
                           if (arguments.size() > 1) options_.online.password = arguments[1];
                       });
    console.addCommand("reconnect", "", "Joins the last server again", [this](base::Arguments) {
        if (!server_) base::fail("no server has been joined yet");
        ask(*server_);
    });
}

void Online::ask(const net::Endpoint& server) {
    server_ = server;
    isAsked_ = true;
    script_.hold();
}

bool Online::call(const Usher& usher) {
    const net::Lookup lookup{server_.value()};
    while (!lookup.done()) {
        if (!usher.wait(server_->text(), "Looking the name up", 0)) return false;
    }
    try {
        if (!lookup.address()) base::fail("No machine is called '{}'.", server_->host);
        if (!key_) key_ = folder_.empty() ? net::KeyPair{} : net::KeyPair::kept(folder_ / "player.key");
        // A server on this machine needs no port that others can reach.
        const net::Address local{lookup.address()->isLoopback() ? net::Address::loopbackHost
                                                                : net::Address::anyHost};
        visit_.emplace(*lookup.address(),
                       Visitor{*key_,
                               usher.names[0],
                               static_cast<int>(usher.names.size()),
                               options_.online.password,
                               {.install = install::findInstall()},
                               local},
                       company_.emplace());
    } catch (const base::Error& error) {
        failure_ = {net::Cause::Other, error.what()};
    }
    return visit_.has_value();
}

bool Online::awaitFiles(const Usher& usher) {
    const base::Stopwatch waited;
    for (visit_->poll(); !visit_->isReady(); visit_->poll()) {
        if (visit_->parting()) return false;
        if (!visit_->offer()) {
            if (!usher.wait(server_->text(), "Connecting", 0)) return false;
            continue;
        }
        const Download& download = visit_->download();
        const float share =
            static_cast<float>(download.bytesDone()) / static_cast<float>(download.bytesInAll() + 1);
        if (!usher.wait(company_->serverName, describeDownload(download, waited.seconds()), share))
            return false;
    }
    return true;
}

bool Online::awaitSeats(const Usher& usher) {
    constexpr double longestSeconds = 60;
    for (const base::Stopwatch waited; !link_->connection().joined() && !link_->hasRunOut();) {
        if (!usher.wait(company_->serverName, "Joining the match", 1)) return false;
        if (waited.seconds() > longestSeconds)
            visit_->end({net::Cause::Silence, "The server has stopped answering."});
        link_->advance(sim::tickMs / 1000.0);
    }
    return true;
}

// The server may change its map again while we load.
std::unique_ptr<server::HostedMatch> Online::join(const Usher& usher) {
    if (std::exchange(isAsked_, false)) {
        script_.resume();
        if (!call(usher)) return nullptr;
    }
    while (awaitFiles(usher)) {
        std::unique_ptr<server::HostedMatch> match;
        try {
            match = usher.load(*visit_->offer(), visit_->matchOptions());
        } catch (const base::Error& error) {
            visit_->end({net::Cause::Content, fmt::format("The server plays {}, which does not load here. {}",
                                                          visit_->offer()->map.name, error.what())});
            break;
        }
        link_ = std::make_unique<RemoteMatch>(*visit_, *match, usher.names);
        if (!awaitSeats(usher)) break;
        if (!link_->hasRunOut()) return match;
    }
    link_.reset();
    return nullptr;
}

void Online::host(server::HostedMatch& match, Loopback& link) {
    if (!listenServer_ && static_cast<Reach>(options_.online.reach) == Reach::Nobody) return;
    try {
        if (!listenServer_) listenServer_.emplace(options_.online, options_.masters, company_.emplace());
    } catch (const base::Error&) {
        company_.reset();
        throw;
    }
    listenServer_->open(match, link);
}

std::optional<net::Parting> Online::leave() {
    std::optional<net::Parting> why = visit_ ? visit_->parting() : std::exchange(failure_, std::nullopt);
    link_.reset();
    visit_.reset();
    listenServer_.reset();
    company_.reset();
    return why;
}

void Online::furnish(Shell& shell, const server::HostedMatch& match, const NetGauge* gauge) {
    if (!company_) {
        // Their keys do nothing.
        for (const char* name : {"chatmodepublic", "chatmodeteam", "mp_QuickMessage", "vote"})
            shell.needs().console.addCommand(name, "[WORD]", "", [](base::Arguments) {});
        return;
    }
    shell.add<ChatBox>(shell, *company_, match.level());
    shell.add<VoteDesk>(shell, *company_, match.level(), listenServer_ ? &*listenServer_ : nullptr);
    if (gauge != nullptr) shell.add<NetGraph>(shell, *gauge);
}

}  // namespace oiw::client
