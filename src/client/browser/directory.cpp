#include "client/browser/directory.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "client/settings.h"

namespace oiw::client {
namespace {

std::string counted(size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

Directory::Directory(Settings& settings, Titler titleOfMap)
    : settings_{settings},
      titleOfMap_{std::move(titleOfMap)},
      favourites_{readFavourites(settings.recall("browser_favorites").value_or(""))} {
    const auto recalled = [&](std::string_view name, auto usual, auto last) {
        const int number =
            base::parseInt(settings.recall(name).value_or("")).value_or(static_cast<int>(usual));
        return static_cast<decltype(usual)>(std::clamp(number, 0, static_cast<int>(last)));
    };
    source_ = recalled("browser_source", source_, ServerSource::Favourites);
    order_ = {recalled("browser_sort", order_.column, ServerColumn::Ping),
              recalled("browser_reversed", false, true)};
    for (size_t index = 0; index < searched_.size(); ++index)
        searches_.emplace_back([this](net::Address to, std::string_view bytes) { antenna_.send(to, bytes); });
    rebuild();
}

void Directory::show(ServerSource source) {
    source_ = source;
    settings_.remember("browser_source", std::to_string(static_cast<int>(source)));
    chosen_.reset();
    detailed_.reset();
    failure_.clear();
    rebuild();
}

void Directory::setFilter(ServerFilter filter) {
    filter_ = std::move(filter);
    rebuild();
}

void Directory::sortBy(ServerColumn column) {
    order_ = {column, order_.column == column && !order_.isReversed};
    settings_.remember("browser_sort", std::to_string(static_cast<int>(column)));
    settings_.remember("browser_reversed", order_.isReversed ? "1" : "0");
    rebuild();
}

bool Directory::hasMasters() const {
    return !base::trim(settings_.find("cl_masters")->value).empty();
}

std::vector<net::Endpoint> Directory::favouriteEndpoints() const {
    std::vector<net::Endpoint> endpoints;
    endpoints.reserve(favourites_.size());
    for (const Favourite& favourite : favourites_) endpoints.push_back(favourite.endpoint);
    return endpoints;
}

void Directory::refresh() {
    searched_[static_cast<size_t>(source_)] = true;
    detailed_.reset();
    failure_.clear();
    try {
        if (source_ == ServerSource::Local) search().askAround(localAddresses());
        if (source_ == ServerSource::Internet)
            search().askMasters(net::parseMasters(settings_.find("cl_masters")->value));
        if (source_ == ServerSource::Favourites) search().askEach(favouriteEndpoints());
    } catch (const base::Error& error) {
        search().askEach({});
        failure_ = fmt::format("The master servers are set wrongly: {}.", error.what());
    }
    rebuild();
}

void Directory::refreshQuickly() {
    if (search().servers().empty()) return refresh();
    detailed_.reset();
    search().askAgain();
}

void Directory::stop() {
    for (net::Search& each : searches_) each.stop();
    searched_ = {};
    rebuild();
}

void Directory::advance() {
    // A list of thousands takes some milliseconds to sort.
    const double restSeconds = 1e-4 * static_cast<double>(rows_.size());
    for (const Antenna::Received& received : antenna_.take()) {
        for (net::Search& each : searches_) each.hear({received.from, received.bytes}, received.time);
    }
    try {
        for (net::Search& each : searches_) each.advance(antenna_.now());
    } catch (const base::Error& error) {
        failure_ = fmt::format("The search failed: {}.", error.what());
        stop();
    }
    if (builtFrom_ != search().revision() && (antenna_.now() - builtAt_ >= restSeconds || !isBusy()))
        rebuild();
    const ServerRow* row = chosen();
    if (row == nullptr || !row->hasAnswered() || detailed_ == row->server.endpoint) return;
    detailed_ = row->server.endpoint;
    const std::vector<net::Sighting>& servers = search().servers();
    const auto found = std::ranges::find(servers, *detailed_, &net::Sighting::endpoint);
    if (found != servers.end()) search().askStatus(static_cast<size_t>(found - servers.begin()));
}

void Directory::finish() {
    for (advance(); isBusy(); advance()) base::sleepSeconds(0.002);
}

void Directory::rebuild() {
    builtFrom_ = search().revision();
    builtAt_ = antenna_.now();
    rows_.clear();
    hidden_ = 0;
    const auto add = [&](const net::Sighting& server) {
        const auto saved = std::ranges::find(favourites_, server.endpoint, &Favourite::endpoint);
        ServerRow row = rowOf(server, saved != favourites_.end() ? saved->name : "");
        row.isFavourite = saved != favourites_.end();
        if (!row.map.empty()) row.map = titleOfMap_(row.map);
        if (row.map.starts_with("mp_")) row.map.erase(0, 3);
        if (filter_.passes(row)) return rows_.push_back(std::move(row));
        ++hidden_;
    };
    const std::vector<net::Sighting>& servers = search().servers();
    if (source_ == ServerSource::Favourites) {
        for (const Favourite& favourite : favourites_) {
            const auto found = std::ranges::find(servers, favourite.endpoint, &net::Sighting::endpoint);
            add(found != servers.end() ? *found
                                       : net::Sighting{favourite.endpoint, {}, net::Sighting::State::Silent});
        }
    } else {
        for (const net::Sighting& server : servers) {
            if (server.pingMs > 0) add(server);
        }
    }
    sortRows(rows_, order_);
}

int Directory::chosenIndex() const {
    const auto found =
        std::ranges::find_if(rows_, [this](const ServerRow& row) { return row.server.endpoint == chosen_; });
    return rows_.empty() ? -1 : found == rows_.end() ? 0 : static_cast<int>(found - rows_.begin());
}

const ServerRow* Directory::chosen() const {
    return rows_.empty() ? nullptr : &rows_[chosenIndex()];
}

void Directory::choose(int row) {
    if (!rows_.empty())
        chosen_ = rows_[std::clamp(row, 0, static_cast<int>(rows_.size()) - 1)].server.endpoint;
}

std::string Directory::summary() const {
    size_t people = 0;
    for (const ServerRow& row : rows_) people += row.people;
    if (rows_.empty()) return "";
    return fmt::format("{}, {}{}", counted(rows_.size(), "server"), counted(people, "player"),
                       hidden_ > 0 ? fmt::format(", {} filtered out", hidden_) : "");
}

std::string Directory::whyNoneOnInternet() const {
    const std::vector<net::Sighting>& masters = search().masters();
    if (!search().servers().empty())
        return fmt::format("None of the {} on the list answered. A firewall may be blocking UDP.",
                           counted(search().servers().size(), "server"));
    if (std::ranges::count(masters, net::Sighting::State::Answered, &net::Sighting::state) != 0)
        return "The master server answered, and no server is on its list now.";
    if (masters.size() != 1)
        return "None of the master servers answered. Check their addresses, and your connection.";
    return fmt::format("The master server {} {}. Check its address, and your connection.",
                       masters[0].endpoint.text(), masters[0].address ? "did not answer" : "was not found");
}

std::string Directory::whyEmpty() const {
    if (!rows_.empty()) return "";
    if (!failure_.empty()) return failure_;
    if (hidden_ > 0) return fmt::format("The filter hides {}.", counted(hidden_, "server"));
    if (source_ == ServerSource::Favourites)
        return "You have no favorites yet. Mark a server of another list, or add one by its address.";
    if (source_ == ServerSource::Internet && !hasMasters())
        return "No master server is set, so there is nobody to ask. OpenIW3 has no central one: name your "
               "community's.";
    if (!wasSearched()) return "Refresh looks for servers.";
    if (isBusy()) return "Looking for servers...";
    return source_ == ServerSource::Internet
               ? whyNoneOnInternet()
               : "No server answered on this network, on UDP ports 28960 to 28963.";
}

void Directory::saveFavourites() {
    settings_.remember("browser_favorites", writeFavourites(favourites_));
    rebuild();
}

void Directory::addFavourite(const Favourite& favourite) {
    if (std::ranges::count(favourites_, favourite.endpoint, &Favourite::endpoint) != 0)
        base::fail("{} is a favorite already.", favourite.endpoint.text());
    if (favourites_.size() == maxFavourites) base::fail("There is room for {} favorites.", maxFavourites);
    favourites_.push_back(favourite);
    searched_[static_cast<size_t>(ServerSource::Favourites)] = false;
    if (source_ == ServerSource::Favourites) chosen_ = favourite.endpoint;
    saveFavourites();
}

void Directory::removeFavourite(const net::Endpoint& endpoint) {
    std::erase_if(favourites_, [&](const Favourite& favourite) { return favourite.endpoint == endpoint; });
    saveFavourites();
}

}  // namespace oiw::client
