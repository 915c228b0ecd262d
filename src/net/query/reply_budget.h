// Limits what is sent to addresses that may be forged, so that nobody can turn a server on a third party.
#pragma once

#include <vector>

#include "net/query/address_proof.h"

namespace oiw::net {

struct Allowance {
    double perSecond = 0;
    double burst = 0;
};

// What is left of an Allowance. It starts full.
class Bucket {
public:
    bool has(double amount, Allowance allowance, double now);
    void take(double amount) { spent_ += amount; }

private:
    double spent_ = 0;
    double time_ = 0;
};

// In bytes, with the headers of UDP and IP.
struct ReplyLimits {
    Allowance eachHost;
    // For all hosts together. Replies that are no longer than their requests have their own, so a flood of
    // short requests does not silence them.
    Allowance amplifying;
    Allowance even;
};

class ReplyBudget {
public:
    explicit ReplyBudget(const ReplyLimits& limits);

    ReplyLimits& limits() { return limits_; }
    // Whether the reply may go, which is then charged.
    bool spend(Address to, size_t requestBytes, size_t replyBytes, double now);

private:
    ReplyLimits limits_;
    AddressProof spread_;
    std::vector<Bucket> hosts_;  // by hash; hosts that meet there share
    Bucket amplifying_;
    Bucket even_;
};

}  // namespace oiw::net
