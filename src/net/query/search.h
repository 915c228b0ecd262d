// A browser's side of the queries: it finds servers, and asks each what it plays and how far away it is.
#pragma once

#include "net/query/packets.h"
#include "net/query/reply_budget.h"
#include "net/query/udp_socket.h"

namespace oiw::net {

struct Sighting {
    enum class State : uint8_t { Asked, Answered, Silent };

    Endpoint endpoint;               // as a list named it
    std::optional<Address> address;  // none for a name that is not resolved
    State state = State::Asked;
    // These stay while it is asked again.
    InfoString info;
    int pingMs = 0;
    std::optional<ServerStatus> status;
};

class Search {
public:
    static constexpr size_t maxServers = 4096;
    // So that no master can turn its askers on one machine.
    static constexpr int maxOfHost = 64;
    static constexpr double queriesPerSecond = 200;
    // For each of the two tries.
    static constexpr double patienceSeconds = 1;

    explicit Search(SendDatagram send) : send_{std::move(send)} {}

    // These three forget what was found before.
    void askMasters(const std::vector<Endpoint>& masters);
    // Whoever answers from one of the addresses' ports is listed.
    void askAround(std::vector<Address> addresses);
    void askEach(const std::vector<Endpoint>& servers);

    // Asks those that are listed again.
    void askAgain();
    void askStatus(size_t server);
    void stop();

    // Nothing is sent but by this.
    void advance(double now);
    void hear(const Datagram& datagram, double now);

    bool isBusy() const;
    const std::vector<Sighting>& servers() const { return servers_; }
    // Of the masters, in their order.
    const std::vector<Sighting>& masters() const { return masters_; }
    // It rises whenever any of the above changes.
    int64_t revision() const { return revision_; }

private:
    // A request that is sent up to twice. Its challenge ends in the number of the try.
    struct Errand {
        std::optional<Lookup> lookup;
        std::string challenge = makeChallenge();
        std::vector<double> sent;
    };

    void clear();
    void list(const Endpoint& endpoint, std::optional<Address> address);
    // True if the request is to go now.
    bool isDue(Errand& errand, Sighting& target, double now);
    void callAround(double now);
    void hearPage(Address from, const ServerPage& page, double now);
    void hearInfo(Address from, InfoString info, double now);
    void hearAround(Address from, InfoString info, int pingMs);

    SendDatagram send_;
    std::vector<Sighting> servers_;
    std::vector<Errand> serverErrands_;
    std::vector<Sighting> masters_;
    std::vector<Errand> masterErrands_;
    std::vector<Address> around_;
    Errand aroundErrand_;
    Sighting aroundTarget_{.state = Sighting::State::Silent};
    Errand statusErrand_;
    Sighting statusTarget_{.state = Sighting::State::Silent};
    Bucket pace_;
    int64_t revision_ = 0;
};

}  // namespace oiw::net
