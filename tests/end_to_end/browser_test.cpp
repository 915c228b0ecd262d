// Join Game against real servers, in a network namespace of its own, since the Local list broadcasts.
#include <gmock/gmock.h>

#include "support/process.h"

namespace oiw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// Both servers want port 28960. After each run of the game, it prints how many broadcasts there have been.
constexpr std::string_view browsingScene = R"sh(set -e
PATH=$1:$PATH:/usr/sbin
trap 'kill $started; wait' EXIT
await() { until grep -qs "$1" "$2"; do sleep 0.05; done; }
ip link set lo up
ip link add here type veth peer name there
ip address add 10.9.0.1/24 dev here
ip link set here up
openiw3-master --bind 127.0.0.1 >master.txt 2>&1 & started=$!
await listening master.txt
openiw3-server --bind 127.0.0.1 --master 127.0.0.1 --map mp_oiw_yard +sv_hostname ^1Near >near.txt 2>&1 &
started="$started $!"
await 'is listed' master.txt
openiw3-server --bind 127.0.0.1 --map mp_oiw_yard --mode dom +sv_hostname Far +sv_maxclients 8 >far.txt 2>&1 &
started="$started $!"
await listening far.txt
for script in first.txt second.txt; do
    openiw3 --headless --size 160x90 --script $script
    nstat -asz IpExtOutBcastPkts | awk '/Bcast/ { print $2, "broadcasts" }'
done)sh";

TEST(JoinGame, ListsSortsFiltersAndRemembersServers) {
    const ScratchFolder folder;
    const std::string probe = "PATH=$PATH:/usr/sbin ip link add here type veth peer name there";
    if (run(folder.path(), {"unshare", "--map-root-user", "--net", "sh", "-c", probe}).status != 0)
        GTEST_SKIP() << "this user may make no network namespace with a link in it";
    base::writeFile(folder / "first.txt", base::asBytes(std::string_view{R"(click Join Game; wait 0.1; servers
        click Refresh; click Server; click Server; servers
        click Far; click favorite; click Mode; servers
        click Internet; servers; click Masters; click Addresses; menutext 127.0.0.1; presskey ENTER; click Save; servers)"}));
    base::writeFile(folder / "second.txt",
                    base::asBytes(std::string_view{R"(click Join Game; click Mode; click Mode; click Mode
        click Mode; click Mode; click Mode; click Local; click Favorites; click Quick Refresh; servers; click favorite; servers)"}));
    const Outcome outcome =
        run(folder.path(),
            {"unshare", "--map-root-user", "--net", "sh", "-c", std::string{browsingScene}, "sh",
             base::Path{program("openiw3")}.parent_path().string()},
            {"COD4_PATH=none"});
    const auto near = StartsWith("127.0.0.1:28960 | Near | Yard | 0/64 | Team Deathmatch | ");
    const auto far = StartsWith("127.0.0.1:28961 | Far | Yard | 0/8 | Domination | ");
    EXPECT_THAT(outcome.lines,
                ElementsAre("Refresh looks for servers.", near, far, "2 servers, 0 players", near,
                            "1 server, 0 players, 1 filtered out", HasSubstr("No master server is set"), near,
                            "1 server, 0 players", "8 broadcasts", far, "1 server, 0 players",
                            HasSubstr("no favorites yet"), "8 broadcasts"))
        << outcome.errors;
}

}  // namespace
}  // namespace oiw::test
