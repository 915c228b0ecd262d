// What Join Game knows, whichever menu shows it: three lists of servers, and the player's choices among them.
#pragma once

#include <array>

#include "client/browser/antenna.h"
#include "client/browser/favourites.h"
#include "client/browser/server_rows.h"

namespace oiw::client {

class Settings;

// In the order of CoD4's `ui_netSource`.
enum class ServerSource : uint8_t { Local, Internet, Favourites };

class Directory {
public:
    using Titler = std::function<std::string(const std::string& map)>;

    // The settings hold the masters, the favourites and the last choices, and must outlive it.
    Directory(Settings& settings, Titler titleOfMap);

    ServerSource source() const { return source_; }
    void show(ServerSource source);
    const ServerFilter& filter() const { return filter_; }
    void setFilter(ServerFilter filter);
    ServerOrder order() const { return order_; }
    // The same column again reverses the order.
    void sortBy(ServerColumn column);

    // Of the source that is shown. Nothing is sent before one of these two. The second asks only the servers
    // that are listed, where there are any.
    void refresh();
    void refreshQuickly();
    bool wasSearched() const { return searched_[static_cast<size_t>(source_)]; }
    void stop();
    // Each frame.
    void advance();
    bool isBusy() const { return search().isBusy(); }
    // Returns when it is not busy.
    void finish();

    const std::vector<ServerRow>& rows() const { return rows_; }
    // The choice stays on its server while the rows move. Without one it is the first row; -1 if there is
    // none.
    int chosenIndex() const;
    const ServerRow* chosen() const;
    void choose(int row);

    // Such as "3 servers, 21 players".
    std::string summary() const;
    // Empty while there are rows.
    std::string whyEmpty() const;
    bool hasMasters() const;

    // Throws where it is one already, or there is no room.
    void addFavourite(const Favourite& favourite);
    void removeFavourite(const net::Endpoint& endpoint);

private:
    net::Search& search() { return searches_[static_cast<size_t>(source_)]; }
    const net::Search& search() const { return searches_[static_cast<size_t>(source_)]; }
    std::vector<net::Endpoint> favouriteEndpoints() const;
    void saveFavourites();
    void rebuild();
    std::string whyNoneOnInternet() const;

    Settings& settings_;
    Titler titleOfMap_;
    Antenna antenna_;
    std::vector<net::Search> searches_;
    std::array<bool, 3> searched_{};
    ServerSource source_ = ServerSource::Local;
    ServerFilter filter_;
    ServerOrder order_;
    std::vector<Favourite> favourites_;
    std::vector<ServerRow> rows_;
    size_t hidden_ = 0;  // by the filter
    std::optional<net::Endpoint> chosen_;
    std::optional<net::Endpoint> detailed_;  // whose players were last asked for
    int64_t builtFrom_ = -1;
    double builtAt_ = 0;
    std::string failure_;
};

}  // namespace oiw::client
