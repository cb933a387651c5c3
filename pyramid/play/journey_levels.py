"""Provisional levels."""

# ruff: noqa: E501
ROWS = (
    "1 classic challenge 520 775 1280 lesson.pairs|2|9d+4d . 7c+6d . Kd . Js+2c . 7h+6s . . Jc+2h . . . 8d+5d Kc Kh Ks Tc+3d . . . Qs+Ad Qc+Ah . . / 8c+5c . Ts+3s . . 7s+6h Jh+2s 8s+5s Qd+Ac 9c+4c Th+3h|8h+5h Jd+2d . 9s+4h Qh+As Td+3c",
    "1 easy shortest 20 17 14|3|Qh+As 7s+6c . Th+3c . Jd+2s . 7d+6d . 8s+5h . . . . . Kd . . . 9d+4c Td+3s Ks . . . . . . Kc . 7c+6s Js+2d . Jh+2h Qc+Ac Jc+2c . . . Tc+3h . / . 8c+5s .|. . . 7h+6h Kh Qs+Ad 9h+4s . . . . . Qd+Ah 9s+4d",
    "1 classic rank:Q 2 3 4 hidden|4||Kh Ks 8h+5c Qd+Ad 9c+4d 8s+5d Kd Ts+3s . . . Jh+2s . Kc . . 8d+5h . Jc+2c 7h+6s . . Th+3d . . Qc+Ah 9h+4h . . . Qs+Ac . Qh+As / . . . . . Td+3c 9s+4c . . 7s+6d Jd+2d . . . . / . Tc+3h . . . . . . Js+2h",
    "2 classic score 365 375 1140 hidden|5||9s+4c Jc+2s Kh Qd+Ac Kc Qc+Ad 9d+4h . 7c+6h . 7d+6c . 7s+6d 8c+5c . Jd+2h 8s+5s . Qs+As 8h+5d Ts+3c Tc+3d . . 9h+4s . . . . 9c+4d Kd . / Js+2d Ks . . 8d+5h Jh+2c 7h+6s Th+3s . Qh+Ah",
    "2 easy challenge 520 775 1280 hidden|6||Ks 9h+4d . . . . Kh . . Jc+2h . . . . Js+2d . 8d+5c . . . Qh+Ah . . . . . . Ts+3h . . Tc+3s Kc . Td+3c 7d+6h . / . . . . . 9c+4s . 8s+5h . . . . Th+3d . Jd+2s Kd 8c+5d . 7s+6d . Jh+2c . . / . . . . . . 9d+4c 8h+5s Qs+As Qd+Ad . . 9s+4h 7h+6c",
    "2 classic shortest 60 57 54 hidden|7||Qs+Ah Td+3c 7s+6c Qc+Ac Kc Jc+2h . . . . 9d+4h Qd+As Kd 7d+6d . Th+3d Jh+2d . . 8h+5s . . Kh 9c+4d 9s+4c . . . . Qh+Ad Ks . . / . 8s+5h . . . . . . . Jd+2s . 8d+5d Tc+3h 7c+6h Js+2c . / . . 8c+5c",
)
