#include "net/query/rcon_gate.h"

#include <algorithm>
#include <cmath>

#include <sodium.h>

#include "base/bulk.h"
#include "base/log.h"
#include "base/text.h"

namespace oiw::net {
namespace {

constexpr Allowance strangersGuesses{2, 20};

// In a time that tells nothing of either.
bool isSameSecret(std::string_view a, std::string_view b) {
    const auto digest = [](std::string_view text) {
        std::array<uint8_t, 32> hash{};
        crypto_generichash(hash.data(), hash.size(), base::asBytes(text).data(), text.size(), nullptr, 0);
        return hash;
    };
    return crypto_verify_32(digest(a).data(), digest(b).data()) == 0;
}

// At least one, and cut after a line where there is one.
std::vector<std::string> answerParts(std::string_view text) {
    std::vector<std::string> parts;
    do {
        if (parts.size() + 1 == maxRconParts && text.size() > rconPartBytes)
            text = "(the rest is left out)\n";
        const size_t lineEnd = text.size() > rconPartBytes ? text.rfind('\n', rconPartBytes - 1) : text.npos;
        parts.emplace_back(text.substr(0, lineEnd != text.npos ? lineEnd + 1 : rconPartBytes));
        text.remove_prefix(parts.back().size());
    } while (!text.empty());
    return parts;
}

}  // namespace

double BackOff::waitOf(uint32_t host, double now) {
    const auto found = records_.find(host);
    const Record record = found != records_.end() ? found->second : Record{};
    if (record.until > now) return record.until - now;
    return record.isKnown || strangers_.has(1, strangersGuesses, now) ? 0 : 1;
}

BackOff::Record& BackOff::recordOf(uint32_t host, double now) {
    constexpr size_t mostHosts = 1024;
    constexpr double forgivenSeconds = 3600;
    if (records_.size() == mostHosts && !records_.contains(host)) {
        records_.erase(std::ranges::min_element(records_, {}, [](const auto& entry) {
            return std::pair{entry.second.isKnown, entry.second.until};
        }));
    }
    Record& record = records_[host];
    if (now - record.until > forgivenSeconds) record.failures = 0;
    return record;
}

void BackOff::noteFailure(uint32_t host, double now) {
    constexpr double longestSeconds = 600;
    Record& record = recordOf(host, now);
    record.until = now + std::min(std::exp2(record.failures++), longestSeconds);
    if (!record.isKnown) strangers_.take(1);
}

void BackOff::noteSuccess(uint32_t host, double now) {
    recordOf(host, now) = {.until = now, .isKnown = true};
}

RconGate::RconGate(const RconOptions& options, SendDatagram send, Runner run)
    : options_{options},
      send_{std::move(send)},
      run_{std::move(run)},
      budget_{{.eachHost = {2e3, 8e3}, .amplifying = {1e3, 4e3}, .even = {64e3, 128e3}}} {}

void RconGate::hear(const Datagram& datagram, double now) {
    const auto packet = readConnectionless(datagram.bytes);
    if (!packet || datagram.bytes.size() > maxRequestBytes) return;
    if (packet->verb == "rconhello") greet(datagram, *packet, now);
    if (packet->verb == "rconcommand" && isOn()) runSealed(datagram, *packet, now);
    if (packet->verb == "rcon") runPlain(datagram, packet->arguments, now);
}

void RconGate::reply(const Datagram& request, std::string_view text, double now) {
    const std::string datagram = writeConnectionless(text);
    if (budget_.spend(request.from, request.bytes.size(), datagram.size(), now))
        send_(request.from, datagram);
}

void RconGate::greet(const Datagram& datagram, const Connectionless& packet, double now) {
    const std::vector<std::string_view> words = base::words(packet.arguments);
    const std::string_view call = packet.challenge();
    if (call.empty() || words.size() < 2) return;
    const std::string_view refusal = words[1] != rconVersion ? "the server is of another version"
                                     : !isOn()               ? "the server's remote console is off"
                                                             : "";
    reply(datagram,
          refusal.empty()
              ? fmt::format("rconChallenge {} {} {}", call, salt_, proof_.wordFor(datagram.from, now))
              : fmt::format("rconRefused {}\n{}", call, refusal),
          now);
}

// A call is remembered for as long as its proof holds, so it never runs twice.
bool RconGate::repeats(const Datagram& datagram, std::string_view call, double now) {
    constexpr int mostResends = 8;
    while (!calls_.empty() && now - calls_.front().time > 2 * AddressProof::periodSeconds) calls_.pop_front();
    const auto found = std::ranges::find(calls_, call, &Call::name);
    if (found == calls_.end()) return false;
    if (found->resends == mostResends) return true;
    ++found->resends;
    for (const std::string& part : found->answer) send_(datagram.from, part);
    return true;
}

void RconGate::noteFailure(BackOff& backOff, Address from, double now) {
    backOff.noteFailure(from.host, now);
    ++failures_;
    base::logWarning("rcon: a wrong password from {}", from.hostText());
}

void RconGate::runSealed(const Datagram& datagram, const Connectionless& packet, double now) {
    constexpr size_t mostCalls = 512;
    const std::vector<std::string_view> words = base::words(packet.arguments);
    const std::string_view call = packet.challenge();
    if (call.empty() || words.size() != 2 || !proof_.holds(words[1], datagram.from, now)) return;
    const std::string name = fmt::format("{} {}", call, words[1]);
    if (repeats(datagram, name, now)) return;
    const auto refuse = [&](std::string_view why) {
        reply(datagram, fmt::format("rconRefused {}\n{}", call, why), now);
    };
    if (const double wait = sealedBackOff_.waitOf(datagram.from.host, now); wait > 0)
        return refuse(fmt::format("a password was wrong, so wait {:.0f} s", std::ceil(wait)));
    if (calls_.size() == mostCalls) return refuse("too many commands in half a minute");
    if (!key_ || keyed_ != options_.password) key_.emplace(keyed_ = options_.password, salt_);
    const std::optional<std::string> command = key_->open(packet.body, "command " + name);
    if (!command) {
        noteFailure(sealedBackOff_, datagram.from, now);
        return refuse("the password is wrong");
    }
    sealedBackOff_.noteSuccess(datagram.from.host, now);
    ++commands_;
    const RconResult result = run_(datagram.from, *command);
    const std::vector<std::string> parts = answerParts(result.output);
    std::vector<std::string>& answer = calls_.emplace_back(Call{name, now}).answer;
    for (const std::string& part : parts) {
        const std::string arguments =
            fmt::format("{} {} {} {}", call, answer.size(), parts.size(), result.failed ? "failed" : "ok");
        answer.push_back(writeConnectionless(
            fmt::format("rconAnswer {}\n{}", arguments, key_->seal(part, "answer " + arguments))));
        send_(datagram.from, answer.back());
    }
}

void RconGate::runPlain(const Datagram& datagram, std::string_view arguments, double now) {
    if (!isOn() || !options_.allowsPlain)
        return reply(datagram, "print\nThe server must set 'rcon_password' and 'rcon_allowPlain 1'.\n", now);
    if (plainBackOff_.waitOf(datagram.from.host, now) > 0) return;
    const bool quoted = arguments.starts_with('"');
    arguments.remove_prefix(quoted ? 1 : 0);
    const std::string_view password = arguments.substr(0, arguments.find(quoted ? '"' : ' '));
    if (!isSameSecret(password, options_.password)) {
        noteFailure(plainBackOff_, datagram.from, now);
        return reply(datagram, "print\nInvalid password.\n", now);
    }
    plainBackOff_.noteSuccess(datagram.from.host, now);
    ++commands_;
    arguments.remove_prefix(std::min(password.size() + 1, arguments.size()));
    for (const std::string& part : answerParts(run_(datagram.from, base::trim(arguments)).output))
        send_(datagram.from, writeConnectionless("print\n" + part));
}

}  // namespace oiw::net
