// Custom maps and mods, from the server and from its mirror.
#include <csignal>
#include <thread>

#include <netinet/in.h>
#include <sys/resource.h>
#include <unistd.h>

#include "client/online/mirror.h"
#include "formats/zone/container.h"
#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/layout.h"
#include "online/online_test.h"
#include "server/online/manifest.h"
#include "support/made_up_install.h"
#include "support/property.h"
#include "support/refusal.h"

namespace oiw::test {
namespace {

namespace fs = std::filesystem;

std::string textIn(const base::Path& file) {
    return std::string{base::asText(base::readFile(file).bytes())};
}

// By their paths below it.
std::map<std::string, std::string> filesUnder(const base::Path& folder) {
    std::map<std::string, std::string> files;
    if (!fs::exists(folder)) return files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder).string()] = textIn(entry.path());
    }
    return files;
}

// A web server on loopback. `answer` gives all that it sends for a path.
class WebMock {
public:
    explicit WebMock(std::function<std::string(const std::string&)> answer) {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        auto* raw = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        EXPECT_TRUE(bind(socket_, raw, size) == 0 && listen(socket_, 8) == 0 &&
                    getsockname(socket_, raw, &size) == 0);
        url = fmt::format("http://127.0.0.1:{}/cod4/", ntohs(address.sin_port));
        thread_ = std::thread{[this, answer = std::move(answer)] {
            for (int caller = 0; (caller = accept(socket_, nullptr, nullptr)) >= 0; close(caller)) {
                std::array<char, 2048> request{};
                if (read(caller, request.data(), request.size() - 1) <= 0) continue;
                ++requests;
                const std::string line{&request[4]};
                const std::string reply = answer(line.substr(0, line.find(' ')));
                send(caller, reply.data(), reply.size(), MSG_NOSIGNAL);
            }
        }};
    }
    ~WebMock() {
        shutdown(socket_, SHUT_RDWR);
        thread_.join();
        close(socket_);
    }
    WebMock(const WebMock&) = delete;
    WebMock& operator=(const WebMock&) = delete;

    static std::string reply(int status, const std::string& body, const std::string& header = "") {
        return fmt::format("HTTP/1.1 {} X\r\nConnection: close\r\n{}Content-Length: {}\r\n\r\n{}", status,
                           header, body.size(), body);
    }

    std::string url;
    std::atomic<int> requests = 0;

private:
    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
    std::thread thread_;
};

class Downloads : public OnlineTest {
public:
    Downloads() {
        base::Random random{9};
        std::string noise(300000, 0);
        for (char& byte : noise) byte = static_cast<char>(random.below(256));
        base::writeFile(range / "sound/wind howl.wav", base::asBytes(noise));
        base::writeFile(range / "maps/mp/empty.gsc", {});
        fs::remove(range / "mp_range.arena");
    }

    base::Path cached(const ScriptedClient& client) const {
        return visitor("").depot.folderOf(client.visit.offer()->map);
    }
    int64_t served() const { return host->counters().downloadedBytes; }
    std::string mirrored(const std::string& path) const {
        std::string name = path.substr(path.find("mp_range/") + 9);
        if (const size_t space = name.find("%20"); space != std::string::npos) name.replace(space, 3, " ");
        return WebMock::reply(200, textIn(range / name));
    }

    base::Path range = useRange();
};

using SlowDownloads = Downloads;

TEST_F(Downloads, BringAllOfAMapOnceThroughLossAndShowProgress) {
    const auto wanted = filesUnder(range);
    for (const char* name : {"mp_range.ff", "mp_range_load.ff", "mp_range.iwd"})
        ASSERT_TRUE(wanted.contains(name));
    for (const char* secret : {"server.cfg", "plugin.dll", "mp_range_svr_admin.iwd"})
        base::writeFile(range / secret, base::asBytes("x"));
    ScriptedClient& first = call(visitor("First"), net::LinkConditions{75, 20, 5});
    std::set<int64_t> steps;
    eachTick = [&] { steps.insert(first.visit.offer() ? first.visit.download().bytesDone() : 0); };
    ASSERT_TRUE(runUntil([&] { return first.isAlive(); }, 60)) << first.parting();
    EXPECT_EQ(filesUnder(cached(first)), wanted);
    EXPECT_GT(steps.size(), 4U);
    EXPECT_EQ(served(), first.visit.download().bytesInAll());

    EXPECT_TRUE(join("Second").isAlive());
    EXPECT_EQ(served(), first.visit.download().bytesInAll());
}

TEST_F(SlowDownloads, FetchOnlyWhatDiffersFromAnOlderCopyAndLeaveThat) {
    const base::Path own = folder / "install/usermaps/MP_Range";
    fs::create_directories(own);
    fs::copy(range, own, fs::copy_options::recursive);
    base::writeFile(own / "mp_range.ff", base::asBytes("an older version"));
    const auto before = filesUnder(folder / "install");
    client::Visitor owner = visitor("Owner");
    owner.depot.install = folder / "install";
    const ScriptedClient& client = join(owner);
    ASSERT_TRUE(client.isAlive()) << client.parting();
    EXPECT_EQ(served(), static_cast<int64_t>(fs::file_size(range / "mp_range.ff")));
    EXPECT_EQ(filesUnder(folder / "install"), before);
}

TEST_F(SlowDownloads, BringAModOfMoreThanCoD4HasRoomFor) {
    assets::Bundle bundle;
    for (int index = 0; index < 3000; ++index) {
        const std::string name = fmt::format("many{}", index);
        bundle.images.push_back({name});
        if (index < 2600) bundle.materials.push_back({.name = name, .colourMap = {name}});
        if (index < 700) bundle.menus.push_back({.name = name});
    }
    formats::zone::ZoneDraft draft{formats::zone::iw3::layout()};
    formats::zone::iw3::writeBundle(bundle, draft);
    base::writeFile(folder / "server/mods/Armoury/mod.ff",
                    formats::zone::deflateZone(writeStream(draft.finish())));
    for (int index = 0; index < 130; ++index) {
        base::writeFile(folder / fmt::format("server/mods/Armoury/weapons/mp/gun{}_mp", index),
                        base::asBytes(fmt::format("WEAPONFILE\\gunModel\\viewmodel_m16_"
                                                  "mp\\startAmmo\\60\\maxAmmo\\60\\displayName\\Gun\\weaponTy"
                                                  "pe\\bullet\\damage\\{}\\clipSize\\30\\fireTime\\0.1",
                                                  index + 1)));
    }
    options.mod = (folder / "server/mods/Armoury").string();
    const ScriptedClient& client = join("Collector");
    ASSERT_TRUE(client.isAlive()) << client.parting();
    for (const server::HostedMatch* end : {client.map.get(), &std::as_const(*match)}) {
        const assets::Library& library = end->content().library();
        EXPECT_NE(library.find<assets::Image>("many2999"), nullptr);
        EXPECT_NE(library.find<assets::Material>("many2599"), nullptr);
        EXPECT_NE(library.find<assets::Menu>("many699"), nullptr);
        EXPECT_NE(sim::findWeapon(end->level().weapons, "gun129_mp"), sim::noWeapon);
    }
}

TEST_F(SlowDownloads, FollowAMirrorsRedirect) {
    const WebMock web{[&](const std::string& path) {
        return path.starts_with("/cod4/usermaps/")
                   ? WebMock::reply(301, "moved", "Location: /new" + path + "\r\n")
                   : mirrored(path);
    }};
    settings.mirror = web.url;
    const ScriptedClient& client = join("Surfer");
    ASSERT_TRUE(client.isAlive()) << client.parting();
    EXPECT_EQ(served(), 0);
    EXPECT_EQ(filesUnder(cached(client)), filesUnder(range));
}

TEST_F(Downloads, KeepNothingOfABadMirrorAndFallBackOnTheServer) {
    using Answer = std::function<std::string(const std::string&)>;
    const std::vector<std::pair<Answer, std::string>> faults{
        {[](const std::string& path) { return WebMock::reply(302, "", "Location: " + path + "\r\n"); },
         "redirects"},
        {[](const std::string&) { return WebMock::reply(404, "<html>Not here</html>"); }, "status 404"},
        {[](const std::string&) { return WebMock::reply(200, "<html>Log in</html>"); }, "cut short"},
        {[&](const std::string& path) { return mirrored(path).substr(0, 90); }, "partial"},
        {[](const std::string&) { return WebMock::reply(200, std::string(1 << 20, 'x')); }, "larger than"},
        {[&](const std::string& path) {
             std::string reply = mirrored(path);
             reply.back() ^= 1;
             return reply;
         },
         "not the file"},
        {[&](const std::string&) {
             return WebMock::reply(302, "", "Location: file://" + (range / "mp_range.ff").string() + "\r\n");
         },
         "protocol"}};
    for (const auto& [answer, cause] : faults) {
        const WebMock web{answer};
        settings.mirror = web.url;
        settings.allowsDownloads = false;
        EXPECT_THAT(join("Refused").parting(), HasSubstr(cause));
        EXPECT_EQ(filesUnder(folder / "downloads").size(), 1U) << cause;  // the one that is empty
        EXPECT_LE(web.requests, 12);
    }
    const WebMock web{faults[1].first};
    settings.mirror = web.url;
    settings.allowsDownloads = true;
    EXPECT_TRUE(join("Served").isAlive());
}

TEST(Mirror, OfADistantServerCannotLeadToThisMachine) {
    const WebMock web{[](const std::string&) { return WebMock::reply(200, "x"); }};
    client::Mirror mirror{web.url, false, [] { return true; }};
    EXPECT_REFUSED(mirror.fetch("a.ff", [](base::ByteSpan) {}), "local address");
    EXPECT_EQ(web.requests, 0);
}

TEST_F(Downloads, SayOnceThatTheDiskIsFullAndKeepNoPart) {
    start();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const ScriptedClient& client = join("Cramped");
    setrlimit(RLIMIT_FSIZE, &usual);
    static_cast<void>(std::signal(SIGXFSZ, handler));
    EXPECT_THAT(client.parting(), HasSubstr("cannot write"));
    clients.clear();
    for (const auto& [name, bytes] : filesUnder(folder / "downloads"))
        EXPECT_FALSE(name.ends_with(".part") || name.ends_with(".wav"));

    client::Visitor homeless = visitor("Homeless");
    homeless.depot.folder = range / "mp_range.ff" / "downloads";
    EXPECT_THAT(join(homeless).parting(), HasSubstr("cannot write"));
    EXPECT_TRUE(join("Roomy").isAlive());
}

TEST_F(SlowDownloads, MakeRoomByTheParcelThatWasUsedLongestAgo) {
    const auto leave = [&](char digit, int hoursAgo) {
        base::Path parcel = folder / "downloads" / std::string(32, digit);
        base::writeFile(parcel / "mp_old/mp_old.ff", base::asBytes(std::string(1 << 20, 'x')));
        fs::last_write_time(parcel, fs::file_time_type::clock::now() - std::chrono::hours{hoursAgo});
        return parcel;
    };
    const base::Path older = leave('a', 9);
    const base::Path newer = leave('b', 1);
    client::Visitor thrifty = visitor("Thrifty");
    thrifty.depot.mostBytes = 2 << 20;
    ASSERT_TRUE(join(thrifty).isAlive());
    EXPECT_FALSE(fs::exists(older));
    EXPECT_TRUE(fs::exists(newer));
}

TEST_F(Downloads, AreOnlyOfWhatIsOnOffer) {
    base::writeFile(range / "server.cfg", base::asBytes("set rcon_password hunter2"));
    start();
    client::Company company;
    client::Visit visit{host->address(), visitor("Nosy"), company};
    ASSERT_TRUE(runUntil([&] {
        visit.poll();
        return visit.offer().has_value();
    }));
    visit.tell(net::Fetch{visit.offer()->serial, 0, {net::digestOfFile(range / "server.cfg")}});
    ASSERT_TRUE(runUntil([&] {
        visit.poll();
        return visit.parting().has_value();
    }));
    EXPECT_THAT(visit.parting()->reason, HasSubstr("not on offer"));
}

TEST(Manifest, HasNothingOfTheRetailGame) {
    const ScratchFolder folder;
    writeMadeUpInstall(folder.path());
    const base::Path mod = folder / "mods/thief";
    base::writeFile(mod / "own.iwd", base::asBytes("ours"));
    base::writeFile(mod / "iw_03.iwd", base::asBytes("a copy"));
    base::writeFile(mod / "mod.ff", base::asBytes("IWff0100 signed"));
    fs::create_symlink(folder / "zone/english/common_mp.ff", mod / "linked.iwd");
    server::Packer packer;
    EXPECT_THAT(packer.packMod(mod).sources, ElementsAre(mod / "own.iwd"));
    EXPECT_THAT(packer.packMap(folder / "zone/english/mp_first.ff").sources, IsEmpty());
}

TEST(Offers, ThatWouldLeaveTheCacheAreRefusedAsTheyAreRead) {
    const net::SharedPath harmless = net::SharedPath::parse("a.ff").value();
    for (const char* path : {"../a.ff", "/etc/a.gsc", "maps/../../a.gsc", "c:/a.gsc", "..\\a.ff", "a//b.gsc",
                             "nul.ff", "a.ff.", "a.so", "autoexec.cfg", ".a.ff"})
        EXPECT_REFUSED(net::decodeServerTalk(
                           net::encodeTalk(net::ServerTalk{net::Offer{.map = {"mp_a", {{harmless, path}}}}})),
                       "not allowed")
            << path;
    for (const char* name : {"..", "a/b", "/a", "con"})
        EXPECT_REFUSED(net::decodeServerTalk(net::encodeTalk(net::ServerTalk{net::Offer{.mod = {name}}})),
                       "not allowed")
            << name;

    expectProperty(2000, [] {
        const std::array<std::string_view, 10> pieces{"..", ".",    "/",    "/",    "\\",
                                                      "a",  "maps", ".gsc", ".gsc", " "};
        std::string text;
        for (int count = drawBelow(7); count >= 0; --count)
            text += pieces.at(static_cast<size_t>(drawBelow(10)));
        if (const auto path = net::SharedPath::parse(text))
            RC_ASSERT((base::Path{"/cache"} / path->text()).lexically_normal() == "/cache/" + text);
    });
}

}  // namespace
}  // namespace oiw::test
