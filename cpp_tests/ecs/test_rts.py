"""The battle of examples/rts in both modes. It takes the two programs and the pinned hash."""

import re
import subprocess
import sys
import unittest

FIXED, FLOAT, HASH = sys.argv[1:]


def outcome(program):
    """The program itself checks its replay, its spectator and its saturations."""
    printed = subprocess.check_output(program, text=True)
    red, blue, digest = re.search(r"(\d+) red, (\d+) blue; hash (\w+)", printed).groups()
    return int(red), int(blue), digest


class Battle(unittest.TestCase):
    def test_both_modes_agree_on_the_outcome(self):
        *survivors, digest = outcome(FIXED)
        for ours, theirs in zip(survivors, outcome(FLOAT)[:2], strict=True):
            self.assertTrue(2000 < ours < 8000, "each side of 10,000 takes heavy losses")
            self.assertAlmostEqual(ours, theirs, delta=0.02 * theirs)
        self.assertEqual(digest, HASH)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
