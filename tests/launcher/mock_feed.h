// A web server on loopback, which answers only while it watches a launcher in a process of its own.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace oiw::test {

struct Reply {
    int status = 200;
    std::string body;
    std::string location;
    enum class End { Whole, CutHalfway, KillsHalfway, Silent } end = End::Whole;
};

class MockFeed {
public:
    MockFeed();
    ~MockFeed();
    MockFeed(const MockFeed&) = delete;
    MockFeed& operator=(const MockFeed&) = delete;

    std::string url(const std::string& path) const;
    // From now on it refuses connections.
    void goOffline() const;

    // Forks, and serves until `child` has ended. Returns its standard output and error, then "status N" or
    // "signal N".
    std::string watch(const std::function<int()>& child);

    std::map<std::string, Reply> replies;  // by path; any other gets 404
    std::map<std::string, int> requests;

private:
    void answer(int connection, int child);

    int listener_;
    int port_ = 0;
};

}  // namespace oiw::test
