// What the audit's tests share: they say on which lines they expect a finding, and in which words.
#pragma once

#include <tnx/Audit.h>

#include <gtest/gtest.h>

#include <map>
#include <sstream>

/// The words that the running test expects, by place.
inline std::map<std::string, std::string> expected;

/// Expects a finding on this line that contains `words`.
#define LISTED(words) expected[__FILE__ ":" + std::to_string(__LINE__)] = words

/// A test passes if the report has the lines that it has named, and no others.
class Audit : public testing::Test {
protected:
    void SetUp() override {
        expected.clear();
        tnx::ResetAudit();
    }

    void TearDown() override {
        std::istringstream report(tnx::AuditReport());
        for (std::string line; std::getline(report, line);) {
            const auto found = expected.find(line.substr(0, line.find(": ")));
            if (found == expected.end()) {
                ADD_FAILURE() << "not expected: " << line;
            } else {
                EXPECT_NE(line.find(found->second), std::string::npos) << line;
                expected.erase(found);
            }
        }
        for (const auto& [place, words] : expected) {
            ADD_FAILURE() << "not listed: " << place << ": " << words;
        }
    }
};
